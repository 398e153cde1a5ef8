import type { Stamp } from "@/lib/game/game";
import type { PlayerResult } from "./game-summary";
import { byPlayerId, type ResultsImported } from "./imports";

export type ImportedPlayerResult = PlayerResult & {
  readonly gameId: string;
  readonly night: string | null;
  readonly seasonId: string;
  readonly startedAt: string;
};

/** What the game ids of an import's results start with. No real game's id has a colon. */
export function importedGamePrefix(importId: string): string {
  return `${importId}:`;
}

/** The import that a result row came from, or null for a game that was played here. */
export function importIdOf(gameId: string): string | null {
  return gameId.includes(":") ? gameId.slice(0, gameId.indexOf(":")) : null;
}

/** Each result as a finished game with no hands. A millisecond apart, they keep the sheet's order. */
export function summariseImport({ importId, players, results, at }: ResultsImported & Stamp): ImportedPlayerResult[] {
  return results.flatMap(({ night, seasonId, amounts }, index) => {
    const gameId = `${importedGamePrefix(importId)}${index + 1}`;
    const startedAt = new Date(Date.parse(night === null ? at : `${night}T12:00:00Z`) + index).toISOString();
    const game = { gameId, night, seasonId, startedAt, hands: 0, wins: 0, selfDraws: 0, dealIns: 0 };
    return byPlayerId(players, amounts).map(([playerId, net]) => ({ ...game, playerId, net }));
  });
}
