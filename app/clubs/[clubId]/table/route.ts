import { findMember } from "@/lib/http/guard";
import { failureWords } from "@/lib/i18n/failure";
import { getLanguage } from "@/lib/i18n/server";
import { shellWords } from "@/lib/i18n/shell";
import { isUnavailable } from "@/lib/store/database";
import { readTable } from "@/lib/store/read-table";
import { messageDocument, tableDocument } from "./document";

/** A page that Next does not render: scripts/build/table.mjs says why. */
export async function GET(request: Request, { params }: { params: Promise<{ clubId: string }> }): Promise<Response> {
  const language = await getLanguage();
  try {
    const member = await findMember((await params).clubId);
    if (!member) return await messageDocument(404, shellWords[language].notFound, shellWords[language].notFoundAdvice);
    const { database, actor, club } = member;
    const gameIds = new URL(request.url).searchParams.getAll("game").slice(0, 1);
    return await tableDocument(await readTable(database, club.id, actor, gameIds));
  } catch (error) {
    if (!isUnavailable(error)) throw error;
    return messageDocument(503, failureWords[language].failed, failureWords[language].advice);
  }
}
