import { standingsRoute } from "@/lib/http/spreadsheets/routes";

export const GET = standingsRoute("xlsx");
