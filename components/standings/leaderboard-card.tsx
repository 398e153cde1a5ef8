import type { ReactNode } from "react";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Disclosure } from "@/components/ui/disclosure";
import { formatDate } from "@/lib/i18n/format";
import { inDialect } from "@/lib/i18n/scoring-terms";
import { standingsWords, statisticWords } from "@/lib/i18n/standings";
import { LeaderboardTable } from "./leaderboard-table";
import { scopedPath } from "./links";
import { STATISTICS, type RatedStanding } from "./statistics";
import { namingOf, type View } from "./view";

interface LeaderboardCardProps {
  readonly view: View;
  readonly rows: readonly RatedStanding[];
  readonly lastNight: string | null;
  readonly detailed: boolean;
  readonly ownPlayerId: string | null;
}

export function LeaderboardCard({ view, rows, lastNight, detailed, ownPlayerId }: LeaderboardCardProps): ReactNode {
  const { clubId, scope, language } = view;
  const words = standingsWords[language];
  const dialect = { preset: namingOf(view).preset };
  const movedOn = rows.some(({ movement }) => movement !== null) ? lastNight : null;
  const anyMoved = movedOn !== null && rows.some(({ movement }) => movement);
  return (
    <Card flush>
      <LeaderboardTable
        {...{ clubId, scope, movedOn, detailed, dialect, ownPlayerId }}
        rows={rows.map((row) => ({ ...row, name: view.nameOf(row.playerId) }))}
      />
      <div className="flex flex-col gap-2 border-t px-[16px] py-3">
        <p className="text-sm text-muted">
          {words.tapHint} {anyMoved && words.movementHint(formatDate(movedOn, language, "short"))}
        </p>
        <LinkButton
          href={scopedPath(view, "leaderboard", { figures: detailed ? undefined : "all" })}
          replace
          scroll={false}
          size="small"
          className="md:self-start"
        >
          {detailed ? words.fewerFigures : words.moreFigures}
        </LinkButton>
        {detailed && (
          <Disclosure summary={words.meanings}>
            <dl className="text-sm">
              {STATISTICS.map(({ id }) => {
                const [name, meaning] = statisticWords[language][id].map((text) => inDialect(text, dialect));
                return (
                  <div key={id} className="pb-2">
                    <dt className="font-semibold">{name}</dt>
                    <dd className="text-muted">{meaning}</dd>
                  </div>
                );
              })}
            </dl>
          </Disclosure>
        )}
      </div>
    </Card>
  );
}
