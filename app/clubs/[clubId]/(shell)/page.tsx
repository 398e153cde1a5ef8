import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Tonight } from "@/components/tonight/tonight";
import { requireMember } from "@/lib/http/guard";
import { readTable } from "@/lib/store/read-table";

interface HomeProps {
  readonly params: Promise<{ clubId: string }>;
}

export async function generateMetadata({ params }: HomeProps): Promise<Metadata> {
  return { title: (await requireMember((await params).clubId)).club.name };
}

export default async function ClubHome({ params }: HomeProps): Promise<ReactNode> {
  const { database, actor, club } = await requireMember((await params).clubId);
  return <Tonight {...await readTable(database, club.id, actor)} />;
}
