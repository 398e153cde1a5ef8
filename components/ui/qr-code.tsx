import type { ReactNode } from "react";
import { encode } from "uqr";

/** Dark on white in both themes, as cameras expect. */
export function QrCode({ text, label }: { readonly text: string; readonly label: string }): ReactNode {
  const { data, size } = encode(text, { ecc: "M", border: 4 });
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className="mx-auto aspect-square w-full max-w-[256px] rounded-2xl border bg-white"
    >
      <path d={modules} fill="#0b2a20" />
    </svg>
  );
}
