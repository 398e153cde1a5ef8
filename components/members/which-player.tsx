"use client";

import type { ReactNode } from "react";
import { ProblemNotice } from "@/components/account/action-form";
import { useAction } from "@/components/account/use-action";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { useWords } from "@/components/ui/preferences";
import { useIsHydrated } from "@/components/ui/use-is-hydrated";
import { joiningWords } from "@/lib/i18n/joining";
import { callApi, clubApi } from "@/lib/sync/api";

interface WhichPlayerProps {
  readonly clubId: string;
  readonly players: readonly { readonly playerId: string; readonly name: string }[];
}

/** For a member who has no name yet, such as the host who typed in all four. */
export function WhichPlayer({ clubId, players }: WhichPlayerProps): ReactNode {
  const words = useWords(joiningWords);
  const action = useAction<{ standing: string }>();
  const ready = useIsHydrated();
  const choose = (playerId: string): Promise<boolean> =>
    action.run(() => callApi(clubApi(clubId, "me"), { method: "PUT", body: { playerId } }));
  if (players.length === 0) return null;
  return (
    <Card title={words.whichPlayer}>
      <p className="text-sm text-muted">{words.whichPlayerWhy}</p>
      <div className="flex flex-wrap gap-2">
        {players.map(({ playerId, name }) => (
          <Button key={playerId} size="small" disabled={action.busy || !ready} onClick={() => choose(playerId)}>
            {name}
          </Button>
        ))}
      </div>
      {action.answer?.standing === "waiting" && <Notice>{words.asked}</Notice>}
      <ProblemNotice action={action} />
    </Card>
  );
}
