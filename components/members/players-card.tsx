"use client";

import { useState, type ReactNode } from "react";
import { ActionForm, useIsHydrated } from "@/components/account/action-form";
import { ConfirmButton } from "@/components/account/confirm-button";
import { Item, ItemList } from "@/components/account/item-list";
import { useAction } from "@/components/account/use-action";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Field } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { useWords } from "@/components/ui/preferences";
import { Sheet } from "@/components/ui/sheet";
import { CLUB_LIMITS } from "@/lib/club/limits";
import { isSameName } from "@/lib/club/names";
import { membersWords } from "@/lib/i18n/members";
import { callApi, clubApi } from "@/lib/sync/api";
import { newId } from "@/lib/sync/id";

interface Player {
  readonly playerId: string;
  readonly name: string;
  /** The labels of the devices that hold the name. */
  readonly devices: readonly string[];
}

interface PlayersCardProps {
  readonly clubId: string;
  readonly players: readonly Player[];
}

export function PlayersCard({ clubId, players }: PlayersCardProps): ReactNode {
  const words = useWords(membersWords);
  const ready = useIsHydrated();
  const [opened, setOpened] = useState<Player>();
  return (
    <Card title={words.players}>
      {players.length === 0 && <p className="text-muted">{words.noPlayers}</p>}
      <ItemList>
        {players.map((player) => (
          <Item
            key={player.playerId}
            title={player.name}
            detail={player.devices.length > 0 ? words.heldBy(player.devices.join(", ")) : words.unheld}
          >
            <Button
              size="small"
              aria-label={`${words.rename} ${player.name}`}
              disabled={!ready}
              onClick={() => setOpened(player)}
            >
              {words.rename}
            </Button>
          </Item>
        ))}
      </ItemList>
      {opened && (
        <Sheet onClose={() => setOpened(undefined)} title={opened.name}>
          <PlayerForm clubId={clubId} players={players} player={opened} onDone={() => setOpened(undefined)} />
        </Sheet>
      )}
    </Card>
  );
}

function PlayerForm({
  clubId,
  players,
  player,
  onDone,
}: PlayersCardProps & { player: Player; onDone: () => void }): ReactNode {
  const words = useWords(membersWords);
  const action = useAction();
  const [name, setName] = useState(player.name);
  const { playerId } = player;
  const twin = players.find((other) => other.playerId !== playerId && isSameName(other.name, name));
  const send = (command: object): ReturnType<typeof callApi> =>
    callApi(clubApi(clubId, "commands"), { body: { id: newId(), playerId, ...command } });
  async function rename(): Promise<void> {
    if (await action.run(() => send({ type: "rename-player", name }))) onDone();
  }
  return (
    <>
      <ActionForm action={action} submitLabel={twin ? words.renameAnyway : words.rename} onSubmit={rename}>
        <Field
          label={words.playerName}
          value={name}
          onChange={(event) => setName(event.target.value)}
          required
          maxLength={CLUB_LIMITS.nameLength}
          autoComplete="off"
        />
        {twin && <Notice tone="warning">{words.twin(twin.name)}</Notice>}
      </ActionForm>
      <ConfirmButton
        label={words.erase}
        question={words.erasePlayer(player.name)}
        advice={words.eraseAdvice}
        request={() => send({ type: "erase-player" })}
        onDone={onDone}
      />
    </>
  );
}
