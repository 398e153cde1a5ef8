import type { Race } from "@/lib/club/standings/reports";
import type { Scope } from "@/lib/club/standings/scope";
import type { Transaction } from "../database";
import { inScope } from "./scope";

/** As many as a phone's chart can show. With more nights than this, each point covers several. */
const MOST_POINTS = 60;

export async function readRace(
  db: Transaction,
  clubId: string,
  scope: Scope,
  playerIds: readonly string[],
): Promise<Race> {
  const rows = await db.$queryRaw<{ point: number; night: string; playerId: string; net: number }[]>`
    WITH nightly AS (
      SELECT coalesce(night, '') AS night, player_id, sum(net) AS net FROM results
      WHERE ${inScope(clubId, scope)} AND played AND player_id = ANY(${playerIds}::text[]) GROUP BY 1, 2
    ), points AS (
      SELECT night, ntile(${MOST_POINTS}::int) OVER (ORDER BY night) - 1 AS point FROM nightly GROUP BY night
    )
    SELECT point, max(night) AS night, player_id AS "playerId", sum(net)::float8 AS net
    FROM nightly JOIN points USING (night) GROUP BY point, player_id ORDER BY point, 2`;
  const nights: (string | null)[] = [];
  const gains = new Map(playerIds.map((playerId) => [playerId, new Map<number, number>()]));
  for (const { point, night, playerId, net } of rows) {
    nights[point] = night || null;
    gains.get(playerId)?.set(point, net);
  }
  const running = (byPoint: ReadonlyMap<number, number>): number[] => {
    let total = 0;
    return nights.map((_, point) => (total += byPoint.get(point) ?? 0));
  };
  return { nights, totals: new Map([...gains].map(([playerId, byPoint]) => [playerId, running(byPoint)])) };
}
