import { handsRoute } from "@/lib/http/spreadsheets/routes";

export const GET = handsRoute("xlsx");
