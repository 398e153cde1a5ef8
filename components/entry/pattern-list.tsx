"use client";

import { Minus } from "lucide-react";
import { useMemo, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Chip } from "@/components/ui/chip";
import { cx } from "@/components/ui/cx";
import { useLanguage } from "@/components/ui/preferences";
import { commonWords } from "@/lib/i18n/common";
import { entryWords } from "@/lib/i18n/entry";
import { patternName } from "@/lib/i18n/pattern-names";
import { inDialect } from "@/lib/i18n/scoring-terms";
import { mostTimes, type PatternId } from "@/lib/rules/pattern-ids";
import { patternIdsOf } from "@/lib/rules/replacement-order";
import { patternValue, replacedBy, type RuleSet } from "@/lib/rules/rule-set";
import { countTicked } from "@/lib/scoring/stated";
import { PatternName } from "./count-lines";

export type PatternUsage = ReadonlyMap<string, number>;

/** What most hands are made of, for a club that has no history yet. */
const COMMON: readonly PatternId[] = [
  "winning",
  "self-draw",
  "concealed-hand",
  "concealed-self-draw",
  "flower",
  "seat-flower",
  "no-flowers",
  "dragon-pung",
  "wind-pung",
  "seat-wind",
  "round-wind",
  "all-chows",
  "all-pungs",
  "half-flush",
];

/** A tick is the table's word, so these are questioned on a win from a discard, and not refused. */
const SELF_DRAWN: readonly PatternId[] = ["self-draw", "concealed-self-draw", "half-melded", "last-tile"];

/** The club's most used first; then the common ones; then the cheapest. */
export function patternsToTick(rules: RuleSet, usage?: PatternUsage): string[] {
  const used = (id: string): number => usage?.get(id) ?? 0;
  const rarity = (id: string): number => (COMMON.some((common) => common === id) ? 0 : patternValue(rules, id));
  return patternIdsOf(rules)
    .filter((id) => patternValue(rules, id) > 0)
    .sort((a, b) => used(b) - used(a) || rarity(a) - rarity(b));
}

interface PatternListProps {
  /** An "each" pattern is here once for each time. */
  readonly value: readonly string[];
  readonly onChange: (value: readonly string[]) => void;
  readonly rules: RuleSet;
  readonly usage?: PatternUsage;
  /** Somebody dealt in. */
  readonly fromDiscard: boolean;
}

export function PatternList({ value, onChange, rules, usage, fromDiscard }: PatternListProps): ReactNode {
  const language = useLanguage();
  const words = entryWords[language];
  // Replacements show from the first tick, long before the hand meets the minimum.
  const lenient = useMemo(() => ({ ...rules, minimum: 0 }), [rules]);
  const count = countTicked(value, lenient);
  const counted = count.ok ? count.value.lines.map(({ id }) => id) : [];
  const setTimes = (id: string, times: number): void =>
    onChange([...value.filter((other) => other !== id), ...new Array<string>(times).fill(id)]);

  const row = (id: string): ReactNode => {
    const times = value.filter((other) => other === id).length;
    const replacer = counted.includes(id) ? undefined : counted.find((other) => replacedBy(rules, other).includes(id));
    const repeats = mostTimes(id) > 1;
    return (
      <div key={id} className="flex gap-[3px]">
        <Chip
          pressed={times > 0}
          onClick={() => setTimes(id, (times + 1) % (mostTimes(id) + 1))}
          className={cx("grow text-left text-sm", replacer && "border-dashed")}
        >
          <span className="min-w-0 grow">
            <span className={cx("flex flex-col", replacer && times > 0 && "line-through")}>
              <PatternName id={id} rules={rules} />
            </span>
            {fromDiscard && times > 0 && SELF_DRAWN.some((each) => each === id) && (
              <span className="mt-0.5 block rounded bg-warning-soft px-1 text-xs text-warning">
                {inDialect(words.notSelfDrawn, rules)}
              </span>
            )}
            {replacer && (
              <span className="block text-xs font-normal">
                {words.replacedBy(patternName(replacer, rules, language))}
              </span>
            )}
          </span>{" "}
          <span className="text-base whitespace-nowrap tabular-nums">
            {patternValue(rules, id)}
            {times > 1 && `×${times}`}
          </span>
        </Chip>
        {repeats && times > 0 && (
          <Button
            size="icon"
            aria-label={commonWords[language].less(patternName(id, rules, language))}
            onClick={() => setTimes(id, times - 1)}
          >
            <Minus size={20} />
          </Button>
        )}
      </div>
    );
  };
  return (
    <div
      role="group"
      aria-label={inDialect(words.patterns, rules)}
      className="grid grid-cols-[repeat(auto-fill,minmax(min(10rem,100%),1fr))] gap-[6px]"
    >
      {patternsToTick(rules, usage).map(row)}
    </div>
  );
}
