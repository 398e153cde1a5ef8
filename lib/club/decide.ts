import type { Stamp } from "@/lib/game/game";
import { ok, refuse, type Result } from "@/lib/result";
import type { Actor } from "./actor";
import type { Book } from "./book";
import type { Command } from "./commands";
import { decideClub } from "./decide-club";
import { decideGame } from "./decide-game";
import { decideImport } from "./decide-import";
import { decideNight } from "./decide-night";
import { EVENT_VERSION, type EventBody, type LogEvent } from "./events";
import { refusalByRole } from "./permissions";
import type { Refusal } from "./refusal";

/** What the core cannot know by itself. */
export interface Context {
  readonly actor: Actor;
  /** An ISO time in UTC. */
  readonly now: string;
  /** The number that the event will have. */
  readonly seq: number;
}

/** Turns a command into its one event, or refuses it. The book must hold what `needsOf` asks for. */
export function decide(book: Book, command: Command, { actor, now, seq }: Context): Result<LogEvent, Refusal> {
  const forbidden = refusalByRole(command, actor);
  if (forbidden) return refuse(forbidden);
  const at = command.at ? new Date(command.at).toISOString() : now;
  const stamp: Stamp = { seq, at, by: { sender: actor.senderId, player: actor.playerId }, commandId: command.id };
  const body = decideBody(book, command, actor, stamp, now);
  return body.ok ? ok({ ...body.value, ...stamp, version: EVENT_VERSION, recordedAt: now }) : body;
}

function decideBody(book: Book, command: Command, actor: Actor, stamp: Stamp, now: string): Result<EventBody, Refusal> {
  if ("gameId" in command) return decideGame(book, command, { actor, stamp, now });
  if ("night" in command) return decideNight(book, command);
  if ("importId" in command) return decideImport(book.club, command);
  return decideClub(book.club, command, stamp.at < now ? stamp.at : now);
}
