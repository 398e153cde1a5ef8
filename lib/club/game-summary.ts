import type { Game } from "@/lib/game/game";
import { priceGame } from "@/lib/game/ledger";
import { heldHands, isStandingHand, openDisputes } from "@/lib/game/lookup";
import { toSpec } from "@/lib/rules/resolve";
import type { RulesSpec } from "@/lib/rules/rule-set";

/** A game in one row, for lists. */
export interface GameSummary {
  gameId: string;
  night: string;
  seasonId: string;
  startedAt: string;
  finished: boolean;
  /** Who sits there now. */
  seats: readonly string[];
  rules: RulesSpec;
  rounds: number;
  hands: number;
  kitty: number;
  house: number;
  openDisputes: number;
  /** Hands and games that wait for a person to decide. */
  held: number;
}

/** One person's part in one game. Standings are sums of these. */
export interface PlayerResult {
  playerId: string;
  net: number;
  hands: number;
  wins: number;
  selfDraws: number;
  dealIns: number;
}

export function summariseGame(game: Game): { summary: GameSummary; results: PlayerResult[] } {
  const { rows, table, finished, net } = priceGame(game);
  const hands = rows.flatMap(({ entry, before }) =>
    isStandingHand(entry) ? [{ result: entry.result, seats: before.seats }] : [],
  );
  const wins = hands.flatMap(({ result }) => (result.kind === "win" ? [result] : []));

  const results = [...net].map(([playerId, coins]) => {
    const won = wins.filter(({ winners }) => winners.some(({ player }) => player === playerId));
    return {
      playerId,
      net: coins,
      hands: hands.filter(({ seats }) => seats.includes(playerId)).length,
      wins: won.length,
      selfDraws: won.filter(({ from }) => from === null).length,
      dealIns: wins.filter(({ from }) => from === playerId).length,
    };
  });
  const summary = {
    gameId: game.id,
    night: game.night,
    seasonId: game.seasonId,
    startedAt: game.started.at,
    finished,
    seats: table.seats,
    rules: toSpec(game.rules),
    rounds: game.rounds,
    hands: hands.length,
    kitty: table.kitty,
    house: table.house,
    openDisputes: openDisputes(game).length,
    held: heldHands(game).length + game.heldGames.length,
  };
  return { summary, results };
}
