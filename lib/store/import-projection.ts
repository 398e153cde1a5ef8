import type { LogEvent } from "@/lib/club/events";
import { importedGamePrefix, summariseImport } from "@/lib/club/import-summary";
import type { Transaction } from "./database";
import { toColumns } from "./projections";

const ROWS_AT_ONCE = 5_000;

/** The rows of `results` that an import should have while it stands, by column name. */
export function importedRows(
  clubId: string,
  event: LogEvent & { type: "results-imported" },
): Record<string, unknown>[] {
  return summariseImport(event).map((result) => toColumns({ clubId, ...result }));
}

/** Adds an import's rows to `results`, or takes them out. Any other event changes nothing. */
export async function projectImport(tx: Transaction, clubId: string, event: LogEvent): Promise<void> {
  if (event.type === "import-undone") {
    await tx.$executeRaw`
      DELETE FROM results WHERE club_id = ${clubId} AND starts_with(game_id, ${importedGamePrefix(event.importId)})`;
  }
  if (event.type !== "results-imported") return;
  const rows = importedRows(clubId, event);
  for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
    const page = JSON.stringify(rows.slice(start, start + ROWS_AT_ONCE));
    await tx.$executeRaw`INSERT INTO results SELECT * FROM jsonb_populate_recordset(NULL::results, ${page}::text::jsonb)`;
  }
}
