import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { runSql, startPostgres } from "../../support/postgres";
import { findProgram } from "../../support/system";
import type { Fault } from "./fault";
import { until } from "./night";
import { playThroughOutages } from "./outage";

const prlimit = findProgram(["prlimit"]);

export const canLimitFiles = prlimit !== undefined;

/** With a limit of 0, the system refuses every write that the process makes to a file. */
function limitFiles(pid: number, bytes: 0 | "unlimited") {
  if (prlimit === undefined) throw new Error("This needs Linux's prlimit.");
  const { uid, gid } = statSync(`/proc/${pid}`);
  execFileSync(prlimit, [`--pid=${pid}`, `--fsize=${bytes}:`], { uid, gid, stdio: "pipe" });
}

/** The disk refuses the database's writes for a while. */
export const fullDisk: Fault = async (kind, times, dice) => {
  if (kind === "embedded") {
    return playThroughOutages(undefined, times, dice, async ({ server }) => {
      limitFiles(Number(server.pid), 0);
      return async () => limitFiles(Number(server.pid), "unlimited");
    });
  }

  const postgres = await startPostgres({ durable: true });
  const pidFile = join(postgres.folder, "data", "postmaster.pid");
  return playThroughOutages(postgres.url, times, dice, async () => {
    // The first process passes its limit on to new sessions, and to the recovery after a commit that is not written.
    const sessions = await runSql(postgres.url, "SELECT pid FROM pg_stat_activity WHERE application_name = 'taizhang'");
    limitFiles(Number.parseInt(readFileSync(pidFile, "utf8")), 0);
    for (const { pid } of sessions) {
      try {
        limitFiles(pid, 0);
      } catch {
        // The first refused commit ends every session. If none is refused, the wait below fails.
      }
    }
    await until("Postgres has given up", () => !existsSync(pidFile));
    // As its service manager would.
    return postgres.start;
  }).finally(postgres.remove);
};
