import type { MetadataRoute } from "next";
import { FELT } from "@/components/ui/theme";

export default function manifest(): MetadataRoute.Manifest {
  return {
    id: "/",
    name: "Taizhang 台帳",
    short_name: "Taizhang",
    start_url: "/",
    display: "standalone",
    background_color: FELT,
    theme_color: FELT,
    icons: [
      { src: "/icons/192.png", sizes: "192x192", type: "image/png" },
      { src: "/icons/512.png", sizes: "512x512", type: "image/png" },
      { src: "/icons/maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  };
}
