import { Readable } from "node:stream";
import { exportClub } from "@/lib/store/backup/export";
import { restoreWithin } from "@/lib/store/backup/restore";
import type { Database } from "@/lib/store/database";

export async function exportText(database: Database, clubId: string) {
  let text = "";
  for await (const piece of exportClub(database.prisma, clubId)) text += piece;
  return text;
}

/** In small pieces of an odd size, so that lines and characters are split across them. */
export function restoreFrom(database: Database, file: string | Buffer) {
  const bytes = Buffer.from(file);
  const pieces = Array.from({ length: Math.ceil(bytes.length / 9001) }, (_, i) =>
    bytes.subarray(i * 9001, (i + 1) * 9001),
  );
  return database.transaction((tx) => restoreWithin(tx, Readable.from(pieces)), { timeoutMs: Infinity });
}
