import type { ReactNode } from "react";
import { buttonClass } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useWords } from "@/components/ui/preferences";
import { refusalToCorrect } from "@/lib/club/permissions";
import { latestAfter } from "@/lib/club/tables";
import { tableWords } from "@/lib/i18n/table";
import type { AtTable } from "./at-table";
import { GameResult } from "./game-result";
import { OnlineLink } from "./online-link";
import { clubPath } from "./paths";
import { SteadyButton } from "./steady-button";
import { useNameOf } from "./use-name-of";
import { useSender } from "./use-sender";
import type { Go } from "./use-view";

/** The result, and what a table does next. */
export function GameOver({ at, go }: { readonly at: AtTable; readonly go: Go }): ReactNode {
  const { live, game, ledger } = at;
  const words = useWords(tableWords);
  const { send, error } = useSender(live);
  const plays = live.actor.role !== "viewer";
  const link = { live, since: game.started, className: buttonClass({ className: "grow basis-32" }) };
  return (
    <div className="flex grow flex-col justify-center gap-[10px] py-[8px]">
      <GameResult
        game={game}
        ledger={ledger}
        nameOf={useNameOf(live)}
        className="mb-[14px] text-[min(1.0625rem,6.4vw)]"
      />
      {error && <Notice tone="error">{error}</Notice>}
      {game.nextGameId !== null ? (
        <SteadyButton variant="primary" size="large" onClick={() => go({ gameId: latestAfter(live.book, game) })}>
          {words.toNextGame}
        </SteadyButton>
      ) : (
        plays && (
          <SteadyButton variant="primary" size="large" onClick={() => go({ gameId: game.id, setsUp: "next" })}>
            {words.nextGame}
          </SteadyButton>
        )
      )}
      <div className="flex flex-wrap gap-[10px]">
        <OnlineLink {...link} href={clubPath(live.book, `games/${game.id}`)}>
          {words.scoreSheet}
        </OnlineLink>
        {plays && (
          <OnlineLink {...link} href={clubPath(live.book, `nights/${game.night}`)}>
            {words.closeNight}
          </OnlineLink>
        )}
      </div>
      {game.ended && !refusalToCorrect(live.book, game, live.actor) && (
        <SteadyButton variant="quiet" onClick={() => send({ type: "reopen-game", gameId: game.id })}>
          {words.reopen}
        </SteadyButton>
      )}
    </div>
  );
}
