import { ok, refuse } from "@/lib/result";
import type { GameCommandOf } from "./commands";
import { distinct } from "./decide-setup";
import type { Aftermath, Release } from "./events";
import { evolveGame } from "./evolve";
import { withReleases } from "./evolve-duplicates";
import { setupOf, type Duplicate, type Game, type Stamp } from "./game";
import { priceGame } from "./ledger";
import { findDuplicate, findHand, heldHands, indexAfter, isWaiting, rivalOf, standingHandAfter } from "./lookup";
import { sameValue } from "./same-value";
import { tryChange, tryEvent, type Decision } from "./trial";
import { firstUnseen, stale } from "./unseen";

/** Decides a held hand, or with `both` says that a merged one was another hand after all. */
export function decideResolveHand(game: Game, command: GameCommandOf<"resolve-hand">, stamp: Stamp): Decision {
  const { handId, choice } = command;
  const held = findDuplicate(game, handId);
  if (!held) return refuse(findHand(game, handId) ? { code: "not-held" } : { code: "unknown-hand", id: handId });
  const open = held.status === "held" || (held.status === "merged" && choice === "both");
  if (!open) return refuse({ code: "not-held" });
  if (isWaiting(game, held) && choice !== "keep") return refuse({ code: "hand-held" });

  const unseen = choice !== "keep" && firstUnseen(changesToPlace(game, held), command.seen, stamp);
  if (unseen) return stale(unseen);
  const rival = rivalOf(game, held)?.id ?? null;
  if (choice === "replace" && rival === null) return refuse({ code: "no-rival" });
  const before = choice === "both" ? placeBeside(game, held) : null;
  const change = (aftermath: Aftermath) =>
    ({ type: "hand-resolved", gameId: game.id, handId, choice, rival, before, released: [], ...aftermath }) as const;

  const changedId = choice === "replace" && rival !== null ? rival : handId;
  const decided =
    choice === "keep"
      ? ok(change({ later: "as-played" }))
      : tryChange(game, change, { handId: changedId, later: command.later ?? "as-played", stamp });
  if (!decided.ok) return decided;
  const resolved = evolveGame(game, { ...decided.value, ...stamp });
  const queue = heldHands(resolved).filter(({ after }) => after === handId);
  return ok({ ...decided.value, released: release(resolved, queue, stamp) });
}

/** All that has decided which hand, if any, stands in the place that a held one claims, and what that hand says. */
function changesToPlace(game: Game, held: Duplicate): Stamp[] {
  const rival = rivalOf(game, held);
  return game.entries
    .slice(indexAfter(game, held.after), rival && game.entries.indexOf(rival) + 1)
    .flatMap((entry) => (entry.kind === "hand" ? entry.history.map(({ stamp }) => stamp) : []));
}

/** A hand that is kept beside its rival goes after it, unless its sender went on to enter the rival too. */
function placeBeside(game: Game, held: Duplicate): string | null {
  const rival = rivalOf(game, held);
  if (!rival) return null;
  const cameFirst = heldHands(game).some(({ after, result }) => after === held.id && sameValue(result, rival.result));
  return cameFirst ? rival.id : (game.entries[indexAfter(game, rival.id)]?.id ?? null);
}

/** Takes back a hand that never joined the game. Those queued behind it stay held. */
export function withdrawHeld(game: Game, handId: string): Decision {
  const nothingElse = { rival: null, before: null, released: [], later: "as-played" } as const;
  return ok({ type: "hand-resolved", gameId: game.id, handId, choice: "keep", ...nothingElse });
}

export function decideResolveGame(
  held: Game,
  rival: Game | undefined,
  { choice }: GameCommandOf<"resolve-game">,
  stamp: Stamp,
): Decision {
  if (held.heldAgainst === null) return refuse({ code: "not-held" });
  if (!rival) return refuse({ code: "unknown-game", id: held.heldAgainst });
  // Two of its players may have been merged while it was held.
  const seats = distinct(held.seats);
  if (!seats.ok && choice !== "keep") return seats;
  const hands = choice === "both" ? [] : held.duplicates;
  const named = { gameId: held.id, rival: rival.id, night: held.night };
  const body = { type: "game-resolved", ...named, choice, ...setupOf(held), hands, released: [] } as const;

  const host = choice === "both" ? held : rival;
  const decided = tryEvent(host, body, stamp, null);
  if (!decided.ok) return decided;
  const queue = heldHands(held).filter(({ after }) => after === null);
  return ok({ ...body, released: release(evolveGame(host, { ...body, ...stamp }), queue, stamp) });
}

/** Lets through the hands that were only waiting, as if each were sent now. One that still conflicts stays held. */
function release(start: Game, first: readonly Duplicate[], stamp: Stamp): Release[] {
  const released: Release[] = [];
  const queue = [...first];
  let game = start;
  for (const { id, after, result } of queue) {
    if (after !== null && findHand(game, after)?.voided !== null) continue;
    const rival = standingHandAfter(game, after);
    if (rival ? !sameValue(rival.result, result) : game.ended) continue;
    const step = { handId: id, into: rival?.id ?? null };
    const next = withReleases(game, [step], stamp);
    if (!rival && priceGame(next).rows.at(-1)?.fault) continue;
    released.push(step);
    game = next;
    queue.push(...heldHands(game).filter((each) => each.after === id));
  }
  return released;
}
