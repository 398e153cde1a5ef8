import type { Metadata } from "next";
import type { ReactNode } from "react";
import { TableScreen } from "@/components/table/table-screen";
import { requireMember } from "@/lib/http/guard";
import { getLanguage } from "@/lib/i18n/server";
import { tableWords } from "@/lib/i18n/table";
import { readHabits } from "@/lib/store/read-habits";
import { readSnapshot } from "@/lib/store/read-snapshot";

interface TablePageProps {
  readonly params: Promise<{ clubId: string }>;
  readonly searchParams: Promise<{ game?: unknown }>;
}

export async function generateMetadata(): Promise<Metadata> {
  return { title: tableWords[await getLanguage()].title };
}

export default async function TablePage({ params, searchParams }: TablePageProps): Promise<ReactNode> {
  const { database, actor, club } = await requireMember((await params).clubId);
  const { game } = await searchParams;
  const [snapshot, habits] = await Promise.all([
    readSnapshot(database, club.id, actor, typeof game === "string" ? [game] : []),
    readHabits(database.prisma, club.id),
  ]);
  return <TableScreen snapshot={snapshot} habits={habits} />;
}
