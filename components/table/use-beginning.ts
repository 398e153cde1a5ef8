import { useState } from "react";
import type { TableState } from "@/lib/game/ledger";
import { lastStandingHand } from "@/lib/game/lookup";
import { newId } from "@/lib/sync/id";
import type { AtTable } from "./at-table";

export interface Beginning {
  /** The new entry's id. It is made once, so that a second tap cannot make a second entry. */
  readonly id: string;
  readonly place: { readonly gameId: string; readonly after: string | null; readonly seen: number };
  readonly table: TableState;
}

/**
 * The game as it stood when a sheet opened. An entry is sent with what was known then: if another phone records the
 * same thing meanwhile, the two meet at one place and are merged or held, instead of being paid one after the other.
 */
export function useBeginning({ live, game, ledger }: AtTable): Beginning {
  const [beginning] = useState(() => ({
    id: newId(),
    place: { gameId: game.id, after: lastStandingHand(game)?.id ?? null, seen: live.seq },
    table: ledger.table,
  }));
  return beginning;
}
