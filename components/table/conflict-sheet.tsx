import { useState, type ReactNode } from "react";
import { Coins } from "@/components/ui/coins";
import { Notice } from "@/components/ui/notice";
import { useLanguage, useWords } from "@/components/ui/preferences";
import { Segmented } from "@/components/ui/segmented";
import { Sheet } from "@/components/ui/sheet";
import { findGame } from "@/lib/club/book";
import type { CommandDraft } from "@/lib/club/commands";
import type { Choice, Later } from "@/lib/game/game";
import { priceGame } from "@/lib/game/ledger";
import { heldHands, isWaiting } from "@/lib/game/lookup";
import { describeRefusal } from "@/lib/i18n/command-refusal";
import { savingWords } from "@/lib/i18n/saving";
import type { TableSheetProps } from "./at-table";
import { ConflictVersions, useConflictTitle } from "./conflict-versions";
import type { Conflict } from "./conflicts";
import { SteadyButton } from "./steady-button";
import { useNameOf } from "./use-name-of";
import { useSender } from "./use-sender";

const LATER: readonly Later[] = ["as-played", "rederive"];

/** Keep, replace or keep both, each with what it would do to everybody's coins. */
export function ConflictSheet({ at, conflict, onClose }: TableSheetProps & { readonly conflict: Conflict }): ReactNode {
  const { live, game, ledger } = at;
  const words = useWords(savingWords);
  const language = useLanguage();
  const nameOf = useNameOf(live);
  const { send, error } = useSender(live);
  const [later, setLater] = useState<Later>("as-played");
  const isHand = conflict.kind === "hand";
  const labels = !isHand ? words.gameChoices : conflict.standing ? words.handChoices : words.aloneChoices;
  const choices = Object.entries(labels) as [Choice, string][];
  const behind = heldHands(game).filter((held) => isWaiting(game, held)).length + live.waiting.length;

  const draftOf = (choice: Choice, how = later): CommandDraft =>
    isHand
      ? { type: "resolve-hand", gameId: game.id, handId: conflict.id, choice, later: how }
      : { type: "resolve-game", gameId: conflict.id, choice };
  const movesDeal = choices.some(([choice]) => {
    const preview = live.preview(draftOf(choice, "as-played"));
    return preview.ok && "pin" in preview.value.event;
  });

  function effectOf(choice: Choice): ReactNode {
    const preview = live.preview(draftOf(choice));
    if (!preview.ok) return describeRefusal(preview.refusal, language, nameOf);
    const after = isHand && findGame(preview.value.book, game.id);
    if (!after) return null;
    const changes = [...priceGame(after).net]
      .map(([player, net]) => [player, net - (ledger.net.get(player) ?? 0)] as const)
      .filter(([, change]) => change !== 0);
    if (changes.length === 0) return words.noChange;
    return changes.map(([player, change]) => (
      <span key={player}>
        {nameOf(player)} <Coins value={change} />
      </span>
    ));
  }

  return (
    <Sheet title={useConflictTitle(conflict)} onClose={onClose}>
      {isHand && !conflict.standing && <p className="text-muted">{words.heldAloneAdvice}</p>}
      <ConflictVersions at={at} conflict={conflict} inFull />
      {behind > 0 && <p className="text-sm text-muted">{words.behind(behind)}</p>}
      {movesDeal && (
        <Segmented
          label={words.later}
          options={LATER.map((value) => ({ value, label: words.laterChoices[value] }))}
          value={later}
          onChange={setLater}
        />
      )}
      {error && <Notice tone="error">{error}</Notice>}
      {choices.map(([choice, label]) => (
        <SteadyButton
          key={choice}
          className="flex-col gap-1!"
          onClick={async () => (await send(draftOf(choice))) && onClose()}
        >
          {label}
          <span className="flex flex-wrap justify-center gap-x-3 text-sm font-normal text-muted empty:hidden">
            {effectOf(choice)}
          </span>
        </SteadyButton>
      ))}
    </Sheet>
  );
}
