import type { Actor } from "@/lib/club/actor";
import { bookOf, type Book } from "@/lib/club/book";
import type { Needs } from "@/lib/club/needs";
import { nightOf } from "@/lib/club/night-date";
import { SNAPSHOT_FORMAT, type Cursor, type Snapshot } from "@/lib/club/snapshot";
import { idField } from "@/lib/game/fields";
import type { Database, Transaction } from "./database";
import { readHead } from "./head";
import { fillBook } from "./read-book";

/** The latest this many of tonight's games, and of the unfinished games of other nights. */
export const SNAPSHOT_GAMES = { tonight: 200, open: 20 } as const;

/** Reads by index only what a table needs, so its cost does not grow with the log. Unknown games are left out. */
export function readSnapshot(
  database: Database,
  clubId: string,
  actor: Actor,
  gameIds: readonly string[] = [],
): Promise<Snapshot> {
  return database.transaction((tx) => snapshotWithin(tx, clubId, actor, gameIds), { snapshot: true });
}

/** Whether the log has this very event, and so everything before it. */
export async function isInLog(db: Transaction, clubId: string, { seq, hash }: Cursor): Promise<boolean> {
  const rows = await db.$queryRaw<unknown[]>`
    SELECT 1 FROM events WHERE club_id = ${clubId} AND seq = ${seq}::bigint AND hash = ${hash}`;
  return rows.length > 0;
}

async function snapshotWithin(
  tx: Transaction,
  clubId: string,
  actor: Actor,
  gameIds: readonly string[],
): Promise<Snapshot> {
  const { club, ...cursor } = await readHead(tx, clubId);
  const readAt = new Date().toISOString();
  const tonight = nightOf(readAt, club.timeZone);
  const current = await tx.$queryRaw<{ id: string }[]>`
    (SELECT game_id AS id FROM games WHERE club_id = ${clubId} AND night = ${tonight}
      ORDER BY started_at DESC LIMIT ${SNAPSHOT_GAMES.tonight})
    UNION ALL
    (SELECT game_id FROM games WHERE club_id = ${clubId} AND NOT finished AND night <> ${tonight}
      ORDER BY started_at DESC LIMIT ${SNAPSHOT_GAMES.open})`;
  // A page passes on whatever its address holds.
  const roots = [...current.map(({ id }) => id), ...gameIds.filter((id) => idField.safeParse(id).success)];
  const book = await fillBook(tx, bookOf(club), (sofar) => withLinks(sofar, roots, tonight));

  const texts = await tx.$queryRaw<Snapshot["texts"]>`
    SELECT kind, id, text FROM texts WHERE club_id = ${clubId} AND kind IN ('club', 'player', 'season', 'rules')
    UNION ALL
    SELECT kind, id, text FROM texts WHERE club_id = ${clubId} AND kind = 'note' AND id = ANY(ARRAY(
      SELECT command_id FROM events WHERE club_id = ${clubId} AND game_id = ANY(${[...book.games.keys()]}::text[])))`;
  const games = [...book.games.values()].sort((a, b) => a.started.seq - b.started.seq);
  return { format: SNAPSHOT_FORMAT, cursor, readAt, actor, club, games, nights: [...book.nights.values()], texts };
}

/** The games before and after go one step only, or a club that always plays on would load its whole past. */
function withLinks(book: Book, roots: readonly string[], tonight: string): Needs {
  const loaded = [...book.games.values()];
  const standingFor = (id: string): string => book.games.get(id)?.sameAs ?? id;
  const neighbours = roots.flatMap((id) => {
    const game = book.games.get(standingFor(id));
    return [game?.afterGame, game?.nextGameId];
  });
  const rivals = loaded.flatMap((game) => [game.sameAs, game.heldAgainst, ...game.heldGames.map(({ id }) => id)]);
  return {
    games: [...roots, ...neighbours, ...rivals].flatMap((id) => id ?? []),
    nights: [tonight, ...loaded.map(({ night }) => night)],
  };
}
