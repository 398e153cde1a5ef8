import type { HandResult, Winner } from "@/lib/game/hand-result";
import { patternValue, type RuleSet } from "@/lib/rules/rule-set";
import { EMPTY_TILE_ENTRY, tileEntryOf, type TileEntry } from "./tile-entry";

export type Method = "typed" | "tiles" | "patterns";

/** Holds all three ways of counting, so that trying another loses nothing. */
export interface WinnerDraft {
  readonly player: string;
  readonly method: Method;
  readonly tai: string;
  readonly tiles: TileEntry;
  readonly patterns: readonly string[];
}

/** A result on its way in. What has not been answered yet is undefined. */
export interface Draft {
  readonly kind: HandResult["kind"];
  readonly winners: readonly WinnerDraft[];
  /** Null is a self-draw. */
  readonly from?: string | null;
  readonly offender?: string;
  readonly east?: string;
  readonly multiplier: number;
  readonly liable?: string;
  readonly kongs: readonly string[];
}

export type EntryStart =
  { readonly winner: string } | { readonly kind: "draw" | "false-win" } | { readonly result: HandResult };

function newWinner(player: string, rules: RuleSet): WinnerDraft {
  const patterns = patternValue(rules, "winning") > 0 ? ["winning"] : [];
  return { player, method: "typed", tai: rules.sets === null ? "0" : "", tiles: EMPTY_TILE_ENTRY, patterns };
}

function storedWinner(winner: Winner, rules: RuleSet): WinnerDraft {
  const blank = newWinner(winner.player, rules);
  if ("tai" in winner) return { ...blank, tai: String(winner.tai) };
  if ("patterns" in winner) return { ...blank, method: "patterns", patterns: winner.patterns };
  return { ...blank, method: "tiles", tiles: tileEntryOf(winner) };
}

export function draftOf(start: EntryStart | undefined, rules: RuleSet): Draft {
  const blank: Draft = { kind: "win", winners: [], multiplier: 1, kongs: [] };
  if (!start) return blank;
  if ("winner" in start) return { ...blank, winners: [newWinner(start.winner, rules)] };
  if ("kind" in start) return { ...blank, kind: start.kind };
  const { result } = start;
  const common = { ...blank, kind: result.kind, kongs: result.kongs ?? [] };
  if (result.kind !== "win") return result.kind === "draw" ? common : { ...common, offender: result.player };
  const { from, east, liable, multiplier = 1 } = result;
  return {
    ...common,
    from,
    east,
    liable,
    multiplier,
    winners: result.winners.map((each) => storedWinner(each, rules)),
  };
}

/** The winners who count. The others are kept, in case the self-draw or the discarder was a slip of the thumb. */
export function winnersOf({ winners, from }: Draft): readonly WinnerDraft[] {
  return from === null ? winners.slice(0, 1) : winners.filter(({ player }) => player !== from);
}

/** Names the first winner. What was entered for the wrong person stays, since it is usually only the name that slipped. */
export function withWinner(draft: Draft, player: string, rules: RuleSet): Draft {
  const [first = newWinner(player, rules), ...others] = draft.winners;
  return {
    ...draft,
    winners: [{ ...first, player }, ...others.filter((other) => other.player !== player)],
    from: draft.from === player ? undefined : draft.from,
    liable: draft.liable === player ? undefined : draft.liable,
  };
}

export function toggleWinner(draft: Draft, player: string, rules: RuleSet): Draft {
  const others = draft.winners.filter((winner) => winner.player !== player);
  return { ...draft, winners: others.length < draft.winners.length ? others : [...others, newWinner(player, rules)] };
}

export function withCount(draft: Draft, changed: WinnerDraft): Draft {
  return { ...draft, winners: draft.winners.map((winner) => (winner.player === changed.player ? changed : winner)) };
}

/** The tick for a self-draw follows the answer, so that it is not asked twice. */
export function withFrom(draft: Draft, from: string | null, rules: RuleSet): Draft {
  const ticks = from === null && patternValue(rules, "self-draw") > 0 ? ["self-draw"] : [];
  const winners = draft.winners.map((winner) => ({
    ...winner,
    patterns: [...winner.patterns.filter((id) => id !== "self-draw"), ...ticks],
  }));
  return { ...draft, from, winners };
}
