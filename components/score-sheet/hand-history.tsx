import type { ReactNode } from "react";
import { describeAt } from "@/components/corrections/describe";
import type { Live } from "@/components/live/use-live";
import { useNameOf } from "@/components/table/use-name-of";
import { NotationView } from "@/components/tiles/hand-view";
import { Card } from "@/components/ui/card";
import { useLanguage } from "@/components/ui/preferences";
import type { HandResult } from "@/lib/game/hand-result";
import type { HandRow } from "@/lib/game/rows";
import { scoreSheetWords } from "@/lib/i18n/score-sheet";
import { inDialect } from "@/lib/i18n/scoring-terms";
import { StampLine } from "./stamp-line";

export function HandHistory({
  live,
  row: { entry, before },
}: {
  readonly live: Live;
  readonly row: HandRow;
}): ReactNode {
  const language = useLanguage();
  const words = scoreSheetWords[language];
  const nameOf = useNameOf(live);
  const changed = entry.history.length > 1;
  const version = (label: string, result: HandResult | null): ReactNode => (
    <p className="flex flex-col gap-1">
      <span>
        {label && <span className="text-sm text-muted">{label} </span>}
        {result ? describeAt(result, before, language, nameOf) : words.how.voided}
      </span>
      {changed &&
        result?.kind === "win" &&
        result.winners.map(
          (winner) => "tiles" in winner && <NotationView key={winner.player} tiles={winner.tiles} size="small" />,
        )}
    </p>
  );
  return (
    <Card title={words.history}>
      <ol className="divide-y">
        {entry.history.map(({ how, result, stamp }, index) => {
          const earlier = entry.history[index - 1];
          return (
            <li key={index} className="flex flex-col gap-1 py-2">
              <h3 className="font-semibold">{inDialect(words.how[how], before.rules)}</h3>
              {earlier && version(words.before, earlier.result)}
              {version(earlier ? words.after : "", result)}
              <StampLine live={live} stamp={earlier ? stamp : entry.entered} />
            </li>
          );
        })}
      </ol>
    </Card>
  );
}
