import type { Game } from "@/lib/game/game";
import { priceGame } from "@/lib/game/ledger";
import { HOUSE } from "@/lib/game/price-hand";
import { add } from "@/lib/game/totals";
import type { Book } from "./book";
import { fewestTransfers, type Transfer } from "./fewest-transfers";
import type { Debt, Night } from "./night";

export function gamesOfNight(book: Book, night: Night): Game[] {
  return night.gameIds.flatMap((gameId) => book.games.get(gameId) ?? []);
}

/** Each party's result for the night, `HOUSE` included. A kitty that is still on a table counts as given back. */
export function resultOfNight(games: readonly Game[]): Map<string, number> {
  const result = new Map<string, number>();
  for (const game of games) {
    const { net, kittyShares, finished, table } = priceGame(game);
    for (const [player, coins] of [...net, ...(finished ? [] : kittyShares)]) add(result, player, coins);
    if (table.house > 0) add(result, HOUSE, table.house);
  }
  return result;
}

/** What each party has yet to collect (above 0) or to pay (below). It adds up to 0. */
export function outstanding(
  night: Pick<Night, "houseTaker" | "payments">,
  result: ReadonlyMap<string, number>,
): Map<string, number> {
  const due = new Map<string, number>();
  for (const [party, coins] of result) add(due, party === HOUSE ? (night.houseTaker ?? HOUSE) : party, coins);
  return after(due, night.payments);
}

/** All that is left to pay for a night: what people were told, then whatever later changes have added. */
export function openDebts(night: Night, result: ReadonlyMap<string, number>): Debt[] {
  const due = outstanding(night, result);
  if (!night.closed) return fewestTransfers(due);
  const remainder = fewestTransfers(after(due, night.unpaid)).map((each): Debt => ({ ...each, remainder: true }));
  // Two players who were later merged owe each other nothing.
  return [...night.unpaid.filter(({ from, to }) => from !== to), ...remainder];
}

/** Whom someone who leaves early should settle with: a player whom it clears too, or else the furthest the other way. */
export function bestPartner(due: ReadonlyMap<string, number>, player: string): string | undefined {
  const mine = due.get(player) ?? 0;
  const merit = (coins: number): number => (coins === -mine ? Infinity : -Math.sign(mine) * coins);
  const others = [...due].filter(([party]) => party !== player && party !== HOUSE);
  return others.sort(([, a], [, b]) => merit(b) - merit(a) || 0)[0]?.[0];
}

function after(due: ReadonlyMap<string, number>, transfers: readonly Transfer[]): Map<string, number> {
  const left = new Map(due);
  for (const { from, to, coins } of transfers) {
    add(left, from, coins);
    add(left, to, -coins);
  }
  return left;
}
