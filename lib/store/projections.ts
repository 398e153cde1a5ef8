import { summariseGame } from "@/lib/club/game-summary";
import { isStanding, type Game } from "@/lib/game/game";
import type { Transaction } from "./database";
import { Prisma } from "./generated/client";

type Row = Record<string, unknown>;

/** The rows that these games should have, by column name. */
export function projectedRows(clubId: string, games: Iterable<Game>): { games: Row[]; results: Row[] } {
  const summaries = [...games].filter(isStanding).map(summariseGame);
  return {
    games: summaries.map(({ summary }) => toColumns({ clubId, ...summary })),
    results: summaries.flatMap(({ summary: { gameId, night, seasonId, startedAt }, results }) =>
      results.map((result) => toColumns({ clubId, gameId, night, seasonId, startedAt, ...result })),
    ),
  };
}

/** Replaces these games' rows, in one statement. */
export async function projectGames(tx: Transaction, clubId: string, games: Iterable<Game>): Promise<void> {
  const rows = projectedRows(clubId, games);
  if (rows.games.length === 0) return;
  await tx.$executeRaw`
    WITH game AS (${upsert("games", "club_id, game_id", rows.games)}),
    kept AS (${upsert("results", "club_id, game_id, player_id", rows.results)} RETURNING game_id, player_id)
    DELETE FROM results
    WHERE club_id = ${clubId} AND game_id = ANY(${rows.games.map((row) => row.game_id)}::text[])
      AND (game_id, player_id) NOT IN (SELECT game_id, player_id FROM kept)`;
}

function upsert(table: "games" | "results", key: string, rows: readonly Row[]): Prisma.Sql {
  const updates = Object.keys(rows[0] ?? {}).map((column) => `${column} = excluded.${column}`);
  return Prisma.sql`
    INSERT INTO ${Prisma.raw(table)}
    SELECT * FROM jsonb_populate_recordset(NULL::${Prisma.raw(table)}, ${JSON.stringify(rows)}::text::jsonb)
    ON CONFLICT (${Prisma.raw(key)}) DO UPDATE SET ${Prisma.raw(updates.join(", "))}`;
}

function toColumns(fields: object): Row {
  const column = (field: string): string => field.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  return Object.fromEntries(Object.entries(fields).map(([field, value]) => [column(field), value]));
}
