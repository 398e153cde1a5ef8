import * as z from "zod/mini";
import { commandFields, dateField } from "@/lib/game/fields";

const night = { ...commandFields, night: dateField };

export const nightCommandSchemas = [
  z.strictObject({ ...night, type: z.literal("close-night") }),
  z.strictObject({ ...night, type: z.literal("reopen-night") }),
] as const;

export type NightCommand = z.infer<(typeof nightCommandSchemas)[number]>;
