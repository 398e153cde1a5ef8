import type { ReactNode } from "react";
import type { Live } from "@/components/live/use-live";
import { conflictsOf } from "@/components/table/conflicts";
import { Badge } from "@/components/ui/badge";
import { useWords } from "@/components/ui/preferences";
import type { PricedGame } from "@/lib/club/tables";
import { openDisputes } from "@/lib/game/lookup";
import { tableWords } from "@/lib/i18n/table";
import { tonightWords } from "@/lib/i18n/tonight";

/** What waits for a person in a game. */
export function GameMarks({ live, game }: { readonly live: Live; readonly game: PricedGame["game"] }): ReactNode {
  const words = useWords(tonightWords);
  const { marks } = useWords(tableWords);
  return (
    <>
      {openDisputes(game).length > 0 && <Badge tone="lacquer">{marks.disputed}</Badge>}
      {conflictsOf(live.book, game).length > 0 && <Badge tone="warning">{words.held}</Badge>}
    </>
  );
}
