import type { ReactNode } from "react";
import { NotationView } from "@/components/tiles/hand-view";
import { useLanguage, useWords } from "@/components/ui/preferences";
import type { Stamp } from "@/lib/game/game";
import type { HandResult } from "@/lib/game/hand-result";
import { priceHand } from "@/lib/game/price-hand";
import { describeResult } from "@/lib/i18n/entry-line";
import { describeSetup } from "@/lib/i18n/rules-line";
import { savingWords } from "@/lib/i18n/saving";
import type { AtTable } from "./at-table";
import type { Conflict, GameVersion } from "./conflicts";
import { EnteredBy } from "./entry-line";
import { useNameOf } from "./use-name-of";

interface Version {
  readonly line: string;
  readonly stamp: Stamp;
  readonly tiles: readonly string[];
}

export function useConflictTitle({ kind, standing }: Conflict): string {
  const words = useWords(savingWords);
  return kind === "game" ? words.heldGame : standing ? words.heldHand : words.heldAlone;
}

interface ConflictVersionsProps {
  readonly at: AtTable;
  readonly conflict: Conflict;
  /** As cards with their tiles, instead of a line each. */
  readonly inFull?: boolean;
}

/** The version that counts, and then the one that is held. */
export function ConflictVersions({ at: { live, ledger }, conflict, inFull }: ConflictVersionsProps): ReactNode {
  const words = useWords(savingWords);
  const language = useLanguage();
  const nameOf = useNameOf(live);
  const table = ledger.rows.find(({ entry }) => entry === conflict.standing)?.before ?? ledger.table;

  const ofHand = ({ result, entered }: { result: HandResult; entered: Stamp }): Version => {
    const priced = priceHand(result, table);
    const line = describeResult(
      result,
      { wins: priced.ok ? priced.value.wins : [], rules: table.rules },
      language,
      nameOf,
    );
    const winners = result.kind === "win" ? result.winners : [];
    return { line, stamp: entered, tiles: winners.flatMap((winner) => ("tiles" in winner ? winner.tiles : [])) };
  };
  const ofGame = (game: GameVersion): Version => ({
    line: `${game.seats.map(nameOf).join(" → ")} · ${describeSetup(game, language)}`,
    stamp: game.started,
    tiles: [],
  });
  const [standing, held] =
    conflict.kind === "hand"
      ? [conflict.standing && ofHand(conflict.standing), ofHand(conflict.held)]
      : [conflict.standing && ofGame(conflict.standing), ofGame(conflict.held)];

  return (
    <ol className={inFull ? "flex flex-col gap-2" : undefined}>
      {(standing ? [standing, held] : [held]).map((version, index) => (
        <li key={index} className={inFull ? "flex flex-col gap-1 rounded-xl border bg-surface p-[12px]" : undefined}>
          <span className={inFull ? "font-semibold" : undefined}>
            {standing && `${index + 1}. `}
            {version.line}
          </span>{" "}
          {inFull && version.tiles.map((tiles) => <NotationView key={tiles} tiles={tiles} size="small" />)}
          <span className="text-sm text-muted">
            {inFull ? `${version === held ? words.held : words.recorded} · ` : "· "}
            <EnteredBy live={live} stamp={version.stamp} />
          </span>
        </li>
      ))}
    </ol>
  );
}
