import { cookies, headers } from "next/headers";
import { LANGUAGE_COOKIE, type Language } from "./language";
import { pickLanguage } from "./pick-language";

/** The language of the request that a server page is answering. */
export async function getLanguage(): Promise<Language> {
  const [jar, sent] = await Promise.all([cookies(), headers()]);
  return pickLanguage(jar.get(LANGUAGE_COOKIE)?.value, sent.get("accept-language"));
}
