import type { Amendment, Amendments } from "@/lib/club/standings/reports";
import type { Season } from "@/lib/club/club";
import type { Transaction } from "../database";

const MOST_LISTED = 100;

/** What organisers have changed in a season since it closed: corrections, and imports made or undone. */
export async function readAmendments(db: Transaction, clubId: string, { id, closedAt }: Season): Promise<Amendments> {
  if (closedAt === null) return { latest: [], total: 0 };
  const latest = await db.$queryRaw<(Amendment & { total: number })[]>`
    WITH imports AS MATERIALIZED (
      SELECT seq, type, command_id, data FROM events
      WHERE club_id = ${clubId} AND type IN ('results-imported', 'import-undone')
    ), changes AS (
      SELECT seq, type, command_id, data, games.night, games.game_id FROM events
      JOIN games ON games.club_id = events.club_id AND games.game_id = CASE
        WHEN data ->> 'choice' <> 'both' AND type = 'game-resolved' THEN linked_game_id ELSE events.game_id END
      WHERE events.club_id = ${clubId} AND data ->> 'amendment' IS NOT NULL AND season_id = ${id}
      UNION ALL
      SELECT seq, type, command_id, data, NULL, NULL FROM imports
      WHERE data ->> 'recordedAt' > ${closedAt} COLLATE "C" AND data ->> 'importId' IN (
        SELECT data ->> 'importId' FROM imports WHERE data -> 'results' @> ${JSON.stringify([{ seasonId: id }])}::text::jsonb
      )
    )
    SELECT seq, type, data ->> 'recordedAt' AS "recordedAt", data -> 'by' ->> 'player' AS "byPlayer", text AS reason,
      night, game_id AS "gameId", data ->> 'handId' AS "handId", count(*) OVER ()::int AS total
    FROM changes LEFT JOIN texts ON texts.club_id = ${clubId} AND kind = 'note' AND texts.id = command_id
    ORDER BY seq DESC LIMIT ${MOST_LISTED}`;
  return { latest, total: latest[0]?.total ?? 0 };
}
