"use client";

import { Plus, QrCode, Tv } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { useLive, type Live } from "@/components/live/use-live";
import { ApprovalsNotice } from "@/components/members/approvals";
import { InvitePanel } from "@/components/members/invite-panel";
import { WhichPlayer } from "@/components/members/which-player";
import { knownPlayers } from "@/components/new-game/known-players";
import { NewGameForm } from "@/components/new-game/new-game-form";
import { NetList } from "@/components/table/net-list";
import { clubPath, tablePath } from "@/components/table/paths";
import { SaveStatus } from "@/components/table/save-status";
import { SyncNotices } from "@/components/table/sync-notices";
import { useNameOf } from "@/components/table/use-name-of";
import { Button, buttonClass, LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Loading } from "@/components/ui/loading";
import { Page } from "@/components/ui/page";
import { useLanguage, useWords } from "@/components/ui/preferences";
import { Sheet } from "@/components/ui/sheet";
import type { Habits } from "@/lib/club/habits";
import { netOver, pricedGames } from "@/lib/club/tables";
import { formatDate } from "@/lib/i18n/format";
import { tableWords } from "@/lib/i18n/table";
import { tonightWords } from "@/lib/i18n/tonight";
import type { Snapshot } from "@/lib/club/snapshot";
import { FinishedGames } from "./finished-games";
import { TableCard } from "./table-card";

/** The club's home. Links to the table load it whole, so that it is complete before the Wi-Fi can fail. */
export function Tonight({ snapshot, habits }: { readonly snapshot: Snapshot; readonly habits: Habits }): ReactNode {
  const live = useLive(snapshot);
  const { book, actor } = live;
  const words = useWords(tonightWords);
  const { invite } = useWords(tableWords);
  const language = useLanguage();
  const [inviting, setInviting] = useState(false);
  const [started, setStarted] = useState<string>();
  // A browser that cannot store entries would lose the new game by leaving the page before it is sent.
  const isSent = live.unsent === 0;
  useEffect(() => {
    if (started !== undefined && isSent) location.replace(started);
  }, [started, isSent]);

  const isNewClub = habits.lastGame === null && book.games.size === 0 && actor.role !== "viewer";
  const actions = (
    <>
      {live.unsent > 0 && <SaveStatus live={live} className="text-sm" />}
      {actor.role === "organiser" && (
        <Button size="small" disabled={!live.ready} onClick={() => setInviting(true)}>
          <QrCode size={18} />
          {invite}
        </Button>
      )}
    </>
  );
  return (
    <Page
      title={live.texts.club.get("")}
      subtitle={isNewClub ? words.firstGame : formatDate(live.tonight, language, "long")}
      actions={actions}
    >
      <SyncNotices live={live} />
      {actor.role === "organiser" && !inviting && <ApprovalsNotice clubId={book.club.id} />}
      {started !== undefined || (isNewClub && !live.ready) ? (
        <Loading />
      ) : isNewClub ? (
        <NewGameForm
          live={live}
          habits={habits}
          onStarted={(gameId) => setStarted(tablePath(book, gameId))}
          footerClassName="bottom-[64px] -mb-8 md:bottom-0"
        />
      ) : (
        <Tables live={live} habits={habits} />
      )}
      <Sheet open={inviting} onClose={() => setInviting(false)} title={invite}>
        <InvitePanel clubId={book.club.id} />
      </Sheet>
    </Page>
  );
}

function Tables({ live, habits }: { readonly live: Live; readonly habits: Habits }): ReactNode {
  const { book, actor } = live;
  const words = useWords(tonightWords);
  const { bigScreen, anotherTable, closeNight, nothingOpenAdvice } = useWords(tableWords);
  const language = useLanguage();
  const nameOf = useNameOf(live);
  const plays = actor.role !== "viewer";
  const games = pricedGames(book);
  const tonight = games.filter(({ game }) => game.night === live.tonight);
  const open = tonight.filter(({ ledger }) => !ledger.finished);
  const leftOpen = games.filter(({ game, ledger }) => game.night !== live.tonight && !ledger.finished).reverse();
  const start = plays && (
    <a
      href={clubPath(book, "table?new")}
      className={buttonClass(
        open.length > 0 ? { className: "grow" } : { variant: "primary", size: "large", className: "grow" },
      )}
    >
      <Plus size={20} />
      {open.length > 0 ? anotherTable : words.startGame}
    </a>
  );
  const cards = "grid gap-4 md:has-[>:nth-child(2)]:grid-cols-2 *:min-w-0 empty:hidden";
  const toNight = (
    <LinkButton variant="quiet" size="small" href={clubPath(book, `nights/${live.tonight}`)}>
      {plays ? closeNight : words.wholeNight}
    </LinkButton>
  );

  return (
    <>
      <div className={cards}>
        {open.map((each, index) => {
          const isOwn = each.ledger.table.seats.includes(actor.playerId ?? "");
          return (
            <TableCard
              key={each.game.id}
              live={live}
              title={isOwn ? words.yourTable : words.table(index + 1)}
              {...each}
            />
          );
        })}
      </div>
      {tonight.length === 0 ? (
        <EmptyState title={words.quiet} mark="東" action={start || undefined}>
          {plays ? words.quietAdvice : nothingOpenAdvice}
        </EmptyState>
      ) : (
        <>
          <div className="flex flex-wrap gap-2">
            {start}
            <a href={clubPath(book, "screen")} className={buttonClass({ className: "grow" })}>
              <Tv size={20} />
              {bigScreen}
            </a>
          </div>
          <Card title={words.standings} action={toNight}>
            <NetList label={words.standings} net={netOver(tonight)} nameOf={nameOf} />
          </Card>
          <FinishedGames live={live} games={tonight.filter(({ ledger }) => ledger.finished)} />
        </>
      )}
      {plays && actor.playerId === null && (
        <WhichPlayer clubId={book.club.id} players={knownPlayers(live, habits).filter(({ retired }) => !retired)} />
      )}
      {leftOpen.length > 0 && <h2 className="font-display text-lg font-bold">{words.leftOpen}</h2>}
      <div className={cards}>
        {leftOpen.map((each) => (
          <TableCard key={each.game.id} live={live} title={formatDate(each.game.night, language, "short")} {...each} />
        ))}
      </div>
    </>
  );
}
