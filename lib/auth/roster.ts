import type { Transaction } from "@/lib/store/database";
import { readNames } from "@/lib/store/texts";

export interface RosterEntry {
  readonly playerId: string;
  readonly name: string;
}

/** The players whose names somebody may hold, in the order of their names. */
export async function readRoster(prisma: Transaction, clubId: string): Promise<RosterEntry[]> {
  const names = await readNames(prisma, clubId);
  return [...names]
    .map(([playerId, name]) => ({ playerId, name }))
    .sort((a, b) => a.name.localeCompare(b.name, "zh-Hant"));
}

/** No player at all is always a choice. */
export async function isChoosable(prisma: Transaction, clubId: string, playerId?: string | null): Promise<boolean> {
  return !playerId || (await readRoster(prisma, clubId)).some((player) => player.playerId === playerId);
}
