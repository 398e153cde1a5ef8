// `taizhang/core`: the scorer and the game fold, for other programs. docs/library.md describes it.

export type { Result } from "./result";

export type { Hand } from "./tiles/hand";
export { formatHand, parseHand } from "./tiles/notation";
export type { Wind } from "./tiles/wind";

export { PRESETS } from "./rules/presets";
export { resolveRules } from "./rules/resolve";
export type { HouseRules, RuleSet } from "./rules/rule-set";

export type { Count, Line } from "./scoring/count";
export type { HandRefusal } from "./scoring/refusal";
export { scoreHand } from "./scoring/score";
export { DEFAULT_SITUATION, type Situation } from "./scoring/situation";
export { netByWind, sharesByWind } from "./game/payments";

export type { Game } from "./game/game";
export { type Ledger, priceGame } from "./game/ledger";
export { type GameReport, reportGame } from "./game/report";

export type { Actor } from "./club/actor";
export { type Book, bookOf, evolve, findGame } from "./club/book";
export { foldGames } from "./club/fold";
export { openClub } from "./club/club-events";
export { type Command, commandSchema } from "./club/commands";
export { decide } from "./club/decide";
export type { LogEvent } from "./club/events";
export { firstEvent } from "./club/first-event";
export type { Refusal } from "./club/refusal";

export { describeRefusal } from "./i18n/command-refusal";
export { describeHandRefusal } from "./i18n/hand-refusal";
export type { Language } from "./i18n/language";
export { patternName } from "./i18n/pattern-names";
