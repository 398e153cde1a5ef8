import type { NameOf } from "@/components/table/use-name-of";
import { playerAt, roundWind } from "@/lib/game/deal";
import type { HandResult } from "@/lib/game/hand-result";
import { priceHand, type Table } from "@/lib/game/price-hand";
import { changeWords } from "@/lib/i18n/corrections";
import { describeResult } from "@/lib/i18n/entry-line";
import { glossary } from "@/lib/i18n/glossary";
import type { Language } from "@/lib/i18n/language";

export function describeDeal({ seats, deal }: Table, language: Language, nameOf: NameOf): string {
  const terms = glossary[language];
  const dealer = changeWords[language].deals(nameOf(playerAt(seats, deal.dealer)));
  return [terms.roundOf(roundWind(deal)), dealer, ...(deal.streak > 0 ? [terms.streakOf(deal.streak)] : [])].join(
    " · ",
  );
}

/** A result in one line, with the count that it has at this table. */
export function describeAt(result: HandResult, table: Table, language: Language, nameOf: NameOf): string {
  const priced = priceHand(result, table);
  return describeResult(result, { wins: priced.ok ? priced.value.wins : [], rules: table.rules }, language, nameOf);
}
