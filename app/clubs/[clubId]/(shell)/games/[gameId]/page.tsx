import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ScoreSheet } from "@/components/score-sheet/score-sheet";
import { requireGame } from "@/lib/http/game-page";
import { scoreSheetWords } from "@/lib/i18n/score-sheet";
import { getLanguage } from "@/lib/i18n/server";

export async function generateMetadata(): Promise<Metadata> {
  return { title: scoreSheetWords[await getLanguage()].title };
}

export default async function GamePage({
  params,
}: {
  params: Promise<{ clubId: string; gameId: string }>;
}): Promise<ReactNode> {
  const { clubId, gameId } = await params;
  const { snapshot, habits } = await requireGame(clubId, gameId);
  return <ScoreSheet key={gameId} {...{ snapshot, habits, gameId }} />;
}
