"use client";

import { useState, type ReactNode } from "react";
import { ActionForm } from "@/components/account/action-form";
import { ConfirmButton } from "@/components/account/confirm-button";
import { Item, ItemList } from "@/components/account/item-list";
import { LocalDate } from "@/components/account/local-date";
import { useAction } from "@/components/account/use-action";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Select } from "@/components/ui/field";
import { useWords } from "@/components/ui/preferences";
import { Sheet } from "@/components/ui/sheet";
import { useIsHydrated } from "@/components/ui/use-is-hydrated";
import type { Role } from "@/lib/club/actor";
import { accountWords } from "@/lib/i18n/account";
import { commonWords } from "@/lib/i18n/common";
import { glossary } from "@/lib/i18n/glossary";
import { membersWords } from "@/lib/i18n/members";
import { callApi, clubApi } from "@/lib/sync/api";
import { RoleChoice } from "./role-choice";

export interface Person {
  readonly id: string;
  readonly accountName: string | null;
  readonly role: Role;
  readonly playerId: string | null;
  readonly devices: readonly { id: string; label: string; lastSeenAt: string }[];
}

interface PeopleCardProps {
  readonly clubId: string;
  readonly people: readonly Person[];
  readonly players: readonly { playerId: string; name: string }[];
  readonly myId: string | null;
}

export function PeopleCard({ clubId, people, players, myId }: PeopleCardProps): ReactNode {
  const words = useWords(membersWords);
  const { edit } = useWords(commonWords);
  const { roles } = useWords(glossary);
  const ready = useIsHydrated();
  const [openId, setOpenId] = useState<string>();
  const opened = people.find((person) => person.id === openId);
  const nameOf = ({ playerId, accountName }: Person): string =>
    players.find((player) => player.playerId === playerId)?.name ?? accountName ?? words.guest;
  return (
    <Card title={words.people}>
      <ItemList>
        {people.map((person) => (
          <Item
            key={person.id}
            title={
              <>
                {nameOf(person)}
                <Badge tone={person.role === "organiser" ? "success" : "neutral"}>{roles[person.role]}</Badge>
                {person.id === myId && <Badge>{words.you}</Badge>}
              </>
            }
            detail={person.devices.map((device) => device.label).join(", ") || words.noDevices}
          >
            <Button
              size="small"
              aria-label={`${edit} ${nameOf(person)}`}
              disabled={!ready}
              onClick={() => setOpenId(person.id)}
            >
              {edit}
            </Button>
          </Item>
        ))}
      </ItemList>
      {opened && (
        <Sheet onClose={() => setOpenId(undefined)} title={nameOf(opened)}>
          <PersonForm
            clubId={clubId}
            person={opened}
            players={players}
            isMe={opened.id === myId}
            onDone={() => setOpenId(undefined)}
          />
          <PersonAccess clubId={clubId} person={opened} name={nameOf(opened)} isMe={opened.id === myId} />
        </Sheet>
      )}
    </Card>
  );
}

interface PersonProps {
  readonly clubId: string;
  readonly person: Person;
  readonly isMe: boolean;
}

function PersonForm(props: PersonProps & Pick<PeopleCardProps, "players"> & { onDone: () => void }): ReactNode {
  const { clubId, person, players, isMe, onDone } = props;
  const words = useWords(membersWords);
  const { save } = useWords(commonWords);
  const action = useAction();
  const [role, setRole] = useState(person.role);
  async function submit(playerId: string): Promise<void> {
    const body = { role: role === person.role ? undefined : role, playerId: playerId || null };
    const saved = await action.run(
      () => callApi(clubApi(clubId, `members/${person.id}`), { method: "PATCH", body }),
      // This page is for organisers only.
      () => (isMe && role !== "organiser" ? `/clubs/${clubId}` : undefined),
    );
    if (saved) onDone();
  }
  return (
    <ActionForm action={action} submitLabel={save} onSubmit={(field) => submit(field("playerId"))}>
      <p className="text-sm text-muted">
        {person.accountName === null ? words.noPassword : words.signsInAs(person.accountName)}
      </p>
      <RoleChoice value={role} onChange={setRole} />
      <Select label={words.holds} name="playerId" defaultValue={person.playerId ?? ""}>
        <option value="">{words.noName}</option>
        {players.map(({ playerId, name }) => (
          <option key={playerId} value={playerId}>
            {name}
          </option>
        ))}
      </Select>
    </ActionForm>
  );
}

function PersonAccess({ clubId, person, name, isMe }: PersonProps & { name: string }): ReactNode {
  const words = useWords(membersWords);
  const { remove } = useWords(commonWords);
  const { lastUsed } = useWords(accountWords);
  return (
    <>
      <h3 className="mt-2 font-display text-lg font-bold">{words.devices}</h3>
      {person.devices.length === 0 && <p className="text-muted">{words.noDevices}</p>}
      <ItemList>
        {person.devices.map(({ id, label, lastSeenAt }) => (
          <Item key={id} title={label} detail={<LocalDate at={lastSeenAt} say={lastUsed} />}>
            <ConfirmButton
              label={remove}
              question={words.removeDevice(label)}
              advice={person.accountName === null ? words.removeGuestDeviceAdvice : words.removeDeviceAdvice}
              request={() => callApi(clubApi(clubId, `devices/${id}`), { method: "DELETE" })}
            />
          </Item>
        ))}
      </ItemList>
      {person.accountName !== null && (
        <ConfirmButton
          label={words.removeFromClub}
          question={words.removeMember(name)}
          advice={words.removeMemberAdvice}
          request={() => callApi(clubApi(clubId, `members/${person.id}`), { method: "DELETE" })}
          leaveFor={isMe ? "/" : undefined}
        />
      )}
    </>
  );
}
