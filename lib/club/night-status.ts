import type { Night } from "./night";
import { openDebts } from "./settling";

export type NightStatus = "open" | "unpaid" | "settled";

export function statusOfNight(night: Night, result: ReadonlyMap<string, number>): NightStatus {
  if (!night.closed) return "open";
  return openDebts(night, result).length > 0 ? "unpaid" : "settled";
}
