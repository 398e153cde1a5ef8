import type { LogEvent, ReadEvent } from "@/lib/club/events";
import { textKeyOf } from "@/lib/club/texts";
import type { Transaction } from "./database";
import { parseEvent } from "./stored-event";

const EVENTS_PAGE = 500;
/** A page stops once it is this long, so that a run of large imports is not read at once. */
const PAGE_CHARACTERS = 2_000_000;

export interface EventsPage {
  events: ReadEvent[];
  more: boolean;
}

export async function readEvents(
  db: Transaction,
  clubId: string,
  after: number,
  limit = EVENTS_PAGE,
): Promise<EventsPage> {
  const rows = await db.$queryRaw<{ data: string | null; hash: string }[]>`
    SELECT hash, CASE WHEN sum(length(data)) OVER (ORDER BY seq) - length(data) < ${PAGE_CHARACTERS} THEN data END AS data
    FROM (
      SELECT seq, hash, data::text FROM events WHERE club_id = ${clubId} AND seq > ${after}::bigint ORDER BY seq LIMIT ${limit + 1}
    ) AS page
    ORDER BY seq`;
  const events = rows
    .slice(0, limit)
    .flatMap(({ data, hash }) => (data === null ? [] : [{ ...parseEvent(data), hash }]));
  return { events: await withTexts(db, clubId, events), more: events.length < rows.length };
}

/** Joins each event with its name or note as that is today. */
async function withTexts<Event extends LogEvent>(
  db: Transaction,
  clubId: string,
  events: readonly Event[],
): Promise<(Event & { text?: string })[]> {
  if (events.length === 0) return [];
  const keys = events.map(textKeyOf);
  const found = await db.$queryRaw<{ place: number; text: string }[]>`
    SELECT place::integer - 1 AS place, text
    FROM unnest(${keys.map(({ kind }) => kind)}::text[], ${keys.map(({ id }) => id)}::text[]) WITH ORDINALITY AS wanted (kind, id, place)
    JOIN texts ON club_id = ${clubId} AND texts.kind = wanted.kind AND texts.id = wanted.id`;
  const texts = new Map(found.map(({ place, text }) => [place, text]));
  return events.map((event, place) => (texts.has(place) ? { ...event, text: texts.get(place) } : event));
}
