import type { Metadata } from "next";
import type { ReactNode } from "react";
import { BigScreen } from "@/components/tonight/big-screen";
import { requireMember } from "@/lib/http/guard";
import { getLanguage } from "@/lib/i18n/server";
import { tableWords } from "@/lib/i18n/table";
import { readSnapshot } from "@/lib/store/read-snapshot";

export async function generateMetadata(): Promise<Metadata> {
  return { title: tableWords[await getLanguage()].bigScreen };
}

export default async function ScreenPage({ params }: { params: Promise<{ clubId: string }> }): Promise<ReactNode> {
  const { database, actor, club } = await requireMember((await params).clubId);
  return <BigScreen snapshot={await readSnapshot(database, club.id, actor, [])} />;
}
