import type { Metadata } from "next";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { CheckPage } from "@/components/referee/check-page";
import { linkOrigin } from "@/lib/auth/origin";
import { refereeWords } from "@/lib/i18n/referee";
import { getLanguage } from "@/lib/i18n/server";

export async function generateMetadata(): Promise<Metadata> {
  return { title: refereeWords[await getLanguage()].title };
}

export default async function Check(): Promise<ReactNode> {
  return <CheckPage origin={linkOrigin(await headers())} />;
}
