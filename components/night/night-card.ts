import type { ShareCard } from "@/components/share/share-card";
import { formatDate, formatNumber } from "@/lib/i18n/format";
import { glossary } from "@/lib/i18n/glossary";
import type { Language } from "@/lib/i18n/language";
import { formatWorth, nightWords, partyName } from "@/lib/i18n/nights";
import type { NightView } from "./night-view";

export function shareCardOfNight(view: NightView, clubName: string, language: Language): ShareCard {
  const words = nightWords[language];
  const name = (party: string): string => partyName(view.names, party, language);
  const results = view.result.map(([player, value]) => ({ label: name(player), value }));
  const fees = view.house > 0 ? [{ label: glossary[language].houseFee, value: view.house }] : [];
  const debts = view.debts.map(({ from, to, coins, paymentId }) => {
    const cash = formatWorth(coins, view.coinValue, language);
    return {
      label: `${words.pays(name(from), name(to))}${paymentId ? ` (${words.paid})` : ""}`,
      value: `${formatNumber(coins)}${cash ? ` = ${cash}` : ""}`,
    };
  });
  return {
    title: formatDate(view.date, language, "long"),
    subtitle: `${clubName} · ${words.games(view.games.length)}`,
    sections: [
      { rows: [...results, ...fees] },
      ...(debts.length > 0 ? [{ heading: words.settleUp, rows: debts }] : []),
    ],
  };
}
