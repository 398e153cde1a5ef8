import type { Command, CommandDraft } from "@/lib/club/commands";
import type { Refusal } from "@/lib/club/refusal";
import { sameCursor, type Snapshot, type StreamMessage } from "@/lib/club/snapshot";
import type { Problem } from "./api";
import { advance } from "./confirmed";
import { lackedBy } from "./lacking";

/** How many of the games that were opened lately stay loaded, and how many dismissed notices are remembered. */
const REMEMBERED = { games: 8, merges: 100 } as const;

export type CommandProblem = Problem & { readonly refusal?: Refusal };

export interface OutboxEntry {
  readonly command: Command;
  /** The server refused it, and it is parked until a person retries or discards it. */
  readonly problem?: CommandProblem;
  /** It gives back what a restore lost, which another phone may do first. */
  readonly givesBack?: true;
}

/** All that a device keeps of a club. It is one record, so an entry leaves the outbox just as its event arrives. */
export interface Kept {
  /** New at each write, so that a tab can tell whether another has written since. */
  readonly revision: string;
  readonly snapshot: Snapshot;
  readonly outbox: readonly OutboxEntry[];
  /** What this device knew before the server was restored from a backup. */
  readonly lost: readonly Snapshot[];
  readonly openedGames: readonly string[];
  readonly dismissedMerges: readonly string[];
}

export function keptFrom(snapshot: Snapshot): Kept {
  return { revision: "", snapshot, outbox: [], lost: [], openedGames: [], dismissedMerges: [] };
}

export function withEvents(kept: Kept, { after, events }: StreamMessage & { type: "events" }): Kept {
  // Another tab may have applied some of them already.
  const start = [after, ...events].findIndex((place) => sameCursor(place, kept.snapshot.cursor));
  const snapshot = start < 0 ? kept.snapshot : advance(kept.snapshot, events.slice(start));
  if (snapshot === kept.snapshot) return kept;
  const landed = events.filter(({ seq }) => seq <= snapshot.cursor.seq).map(({ commandId }) => commandId);
  return withSnapshot(withoutEntries(kept, landed), snapshot, true);
}

export function withSnapshot(kept: Kept, snapshot: Snapshot, follows: boolean): Kept {
  const lost = follows ? kept.lost : [...kept.lost, kept.snapshot];
  return withoutLanded({ ...kept, snapshot, lost: lost.filter((before) => lackedBy(snapshot, [before]).length > 0) });
}

export function withoutEntries(kept: Kept, commandIds: readonly string[]): Kept {
  return { ...kept, outbox: kept.outbox.filter(({ command }) => !commandIds.includes(command.id)) };
}

export function withParked(kept: Kept, commandId: string, problem: Problem): Kept {
  const outbox = kept.outbox.map((each) => (each.command.id === commandId ? { ...each, problem } : each));
  return withoutLanded({ ...kept, outbox });
}

/** The id stays, so that a copy still on its way cannot count as well. Only a stale entry is brought up to date. */
export function withRetried(kept: Kept, commandId: string): Kept {
  const retried = ({ problem, ...entry }: OutboxEntry): OutboxEntry => {
    if (problem?.code !== "stale") return entry;
    const { command } = entry;
    const upToDate = { seen: kept.snapshot.cursor.seq, ...("version" in command && { version: null }) };
    return { ...entry, command: { ...command, ...upToDate } };
  };
  return { ...kept, outbox: kept.outbox.map((each) => (each.command.id === commandId ? retried(each) : each)) };
}

export function withDiscarded(kept: Kept, commandId: string): Kept {
  const parked = kept.outbox.find(({ command, problem }) => command.id === commandId && problem);
  return parked ? closingUpBehind(withoutEntries(kept, [commandId]), [parked.command]) : kept;
}

export function withLackingSent(kept: Kept, newId: () => string): Kept {
  const first = lackedBy(kept.snapshot, kept.lost).map((draft): OutboxEntry => ({
    command: { ...draft, id: newId() },
    givesBack: true,
  }));
  return { ...kept, lost: [], outbox: [...first, ...kept.outbox] };
}

export function withLackingForgotten(kept: Kept): Kept {
  return closingUpBehind({ ...kept, lost: [] }, lackedBy(kept.snapshot, kept.lost));
}

export function withOpenedGame(kept: Kept, gameId: string): Kept {
  if (kept.openedGames.at(-1) === gameId) return kept;
  return { ...kept, openedGames: [...kept.openedGames.filter((id) => id !== gameId), gameId].slice(-REMEMBERED.games) };
}

export function withMergeDismissed(kept: Kept, handId: string): Kept {
  return { ...kept, dismissedMerges: [...kept.dismissedMerges, handId].slice(-REMEMBERED.merges) };
}

/** A copy of a refused command may have been delayed on its way, and accepted once the cause had gone. */
function withoutLanded(kept: Kept): Kept {
  const landed = kept.outbox.flatMap(({ command, problem }) =>
    problem && hasStampOf(command.id, kept.snapshot) ? command.id : [],
  );
  return landed.length > 0 ? withoutEntries(kept, landed) : kept;
}

function hasStampOf(commandId: string, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  if ("commandId" in value && value.commandId === commandId) return true;
  return Object.values(value).some((part) => hasStampOf(commandId, part));
}

/** What followed a hand that a person has given up now follows the hand before it, and may be merged or held there. */
function closingUpBehind(kept: Kept, givenUp: readonly CommandDraft[]): Kept {
  const outbox = givenUp.reduceRight(
    (entries, gone) =>
      entries.map((entry) =>
        "after" in gone && "handId" in gone && "after" in entry.command && entry.command.after === gone.handId
          ? { ...entry, command: { ...entry.command, after: gone.after } }
          : entry,
      ),
    kept.outbox,
  );
  return { ...kept, outbox };
}
