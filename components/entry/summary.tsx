"use client";

import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import { useLanguage } from "@/components/ui/preferences";
import { nextDeal, playerAt } from "@/lib/game/deal";
import { GAME_LIMITS } from "@/lib/game/limits";
import type { PricedWin, Table } from "@/lib/game/price-hand";
import { describeRefusal } from "@/lib/i18n/command-refusal";
import { entryWords } from "@/lib/i18n/entry";
import { formatNumber } from "@/lib/i18n/format";
import { paymentWords } from "@/lib/i18n/payments";
import { formatTai, inDialect } from "@/lib/i18n/scoring-terms";
import { PatternName } from "./count-lines";
import type { Hindrance, Judgement } from "./judge";
import { WhoPays } from "./who-pays";

interface Context {
  readonly table: Table;
  readonly nameOf: (playerId: string) => string;
  /** There are several winners, so each sentence says whose it is. */
  readonly several: boolean;
}

function Patterns({ win, table: { rules }, nameOf, several }: Context & { readonly win: PricedWin }): ReactNode {
  const language = useLanguage();
  const words = paymentWords[language];
  const { count, shares, player } = win;
  const withExtra = shares.find(({ extra }) => extra > 0);
  const total = withExtra?.total ?? count.tai;
  const stopped = count.uncapped + (withExtra?.extra ?? 0) > total;
  const tai = formatTai(total, rules, language);
  const pill = "rounded-md px-[6px] py-px";
  return (
    <ul className="flex flex-wrap items-baseline gap-[4px] text-sm">
      {several && <li className="font-bold">{nameOf(player)}</li>}
      {count.lines.map((line) => (
        <li key={line.id} className={`${pill} bg-sunken`}>
          <PatternName id={line.id} rules={rules} /> <strong>{line.tai}</strong>
        </li>
      ))}
      <li className={`${pill} bg-accent-soft font-bold text-accent`}>
        {withExtra ? words.withExtra(count.tai, withExtra.extra, tai) : tai}
        {stopped && ` (${words.capped(tai)})`}
      </li>
    </ul>
  );
}

interface HinderedProps extends Context {
  readonly hindrance: Hindrance;
  readonly pressed: boolean;
}

function Hindered({ hindrance, pressed, table: { rules }, nameOf, several }: HinderedProps): ReactNode {
  const language = useLanguage();
  const words = entryWords[language];
  const unfinished = hindrance.code === "bad-hand" && hindrance.cause.code === "wrong-tile-count";
  const sentence =
    hindrance.code === "unanswered"
      ? inDialect(words.wants[hindrance.want], rules)
      : hindrance.code === "bad-count"
        ? words.badCount(hindrance.text, formatNumber(GAME_LIMITS.typedTai))
        : describeRefusal(hindrance, language, nameOf);
  const player = several && "player" in hindrance ? hindrance.player : undefined;
  const text = player === undefined ? sentence : words.about(nameOf(player), sentence);
  if (pressed) return <Notice tone="error">{text}</Notice>;
  // A hand that is only part of the way in is no fault until Save is pressed.
  if (hindrance.code === "unanswered" || unfinished) return <p className="text-sm text-muted">{text}</p>;
  return <Notice tone="warning">{text}</Notice>;
}

/** What Save will do: the patterns, the dealer's extra and who pays. Or else why it can't yet. */
export function Summary(props: Context & { readonly judgement: Judgement; readonly pressed: boolean }): ReactNode {
  const { judgement, table, nameOf } = props;
  const words = entryWords[useLanguage()];
  if (!judgement.ok) return <Hindered {...props} hindrance={judgement.refusal} />;
  const { result, priced } = judgement.value;
  const { dealer } = nextDeal(table.deal, result, table.seats, table.rules);
  const multiplier = result.kind === "win" ? result.multiplier : undefined;
  return (
    <>
      {priced.wins.map((win) => (
        <Patterns key={win.player} {...props} win={win} />
      ))}
      <WhoPays priced={priced} table={table} multiplier={multiplier} nameOf={nameOf} />
      {result.kind !== "win" && (
        <p className="text-sm text-muted">
          {(dealer === table.deal.dealer ? words.stays : words.passes)(nameOf(playerAt(table.seats, dealer)))}
        </p>
      )}
    </>
  );
}
