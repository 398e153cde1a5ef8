import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Tonight } from "@/components/tonight/tonight";
import { requireMember } from "@/lib/http/guard";
import { readHabits } from "@/lib/store/read-habits";
import { readSnapshot } from "@/lib/store/read-snapshot";

interface HomeProps {
  readonly params: Promise<{ clubId: string }>;
}

export async function generateMetadata({ params }: HomeProps): Promise<Metadata> {
  return { title: (await requireMember((await params).clubId)).club.name };
}

export default async function ClubHome({ params }: HomeProps): Promise<ReactNode> {
  const { database, actor, club } = await requireMember((await params).clubId);
  const [snapshot, habits] = await Promise.all([
    readSnapshot(database, club.id, actor, []),
    readHabits(database.prisma, club.id),
  ]);
  return <Tonight snapshot={snapshot} habits={habits} />;
}
