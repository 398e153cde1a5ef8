import { readCookie } from "@/lib/auth/cookies";
import { LANGUAGE_COOKIE, type Language } from "@/lib/i18n/language";
import { pickLanguage } from "@/lib/i18n/pick-language";

export function languageOf(headers: Pick<Headers, "get">): Language {
  return pickLanguage(readCookie(headers, LANGUAGE_COOKIE), headers.get("accept-language"));
}
