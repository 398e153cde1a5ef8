import { execFile, execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { appendFileSync, chownSync, existsSync, readdirSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";
import { removeFolder, temporaryFolder } from "./folders";
import { findProgram, freePort } from "./system";

const DEBIAN = "/usr/lib/postgresql";
const initdb = findProgram(
  ["initdb"],
  existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin")) : [],
);

export const canStartPostgres = initdb !== undefined;
export const hasPostgres = canStartPostgres || Boolean(process.env.TEST_DATABASE_URL);
export const NO_POSTGRES = "No real Postgres: put initdb on PATH, or set TEST_DATABASE_URL.";

/** Postgres refuses to run as root. */
function postgresUser() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync("id", [flag, "postgres"], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}

/**
 * A throw-away Postgres server of one's own, which can be stopped and started. Its time zone is not UTC, to catch code
 * that assumes so. It skips fsync unless `durable`, which a benchmark must ask for.
 */
export async function startPostgres({ durable = false, settings = [] as string[] } = {}) {
  if (initdb === undefined) throw new Error("This needs Postgres's initdb on PATH.");
  const folder = temporaryFolder();
  const data = join(folder, "data");
  const user = postgresUser();
  if (user) chownSync(folder, user.uid, user.gid);
  const run = async (program: string, ...args: string[]) => {
    await promisify(execFile)(join(dirname(realpathSync(initdb)), program), ["-D", data, ...args], {
      cwd: folder,
      ...user,
    });
  };
  const port = await freePort();
  await run("initdb", "--username=postgres", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync");
  const own = [`port=${port}`, "listen_addresses='127.0.0.1'", "unix_socket_directories=''", "timezone='Asia/Taipei'"];
  appendFileSync(join(data, "postgresql.conf"), [...own, `fsync=${durable}`, ...settings, ""].join("\n"));

  const start = () => run("pg_ctl", "--wait", "--log", join(folder, "log"), "start");
  /** "immediate" is a crash: the next start recovers from the write-ahead log. */
  const stop = (mode: "fast" | "immediate" = "fast") => run("pg_ctl", "--wait", "--mode", mode, "stop");
  await start();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    folder,
    start,
    stop,
    async remove() {
      if (existsSync(join(data, "postmaster.pid"))) await stop("immediate");
      removeFolder(folder);
    },
  };
}

export async function runSql(url: string, sql: string) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}

/** An empty database on a real server: the one at TEST_DATABASE_URL, or else one started for it. */
export async function emptyServerDatabase(options?: Parameters<typeof startPostgres>[0]) {
  const shared = process.env.TEST_DATABASE_URL;
  if (!shared) {
    if (!canStartPostgres) throw new Error(NO_POSTGRES);
    const { url, remove } = await startPostgres(options);
    return { url, remove };
  }
  const name = `taizhang_test_${randomUUID().replaceAll("-", "")}`;
  await runSql(shared, `CREATE DATABASE ${name}`);
  const url = new URL(shared);
  url.pathname = name;
  return { url: url.href, remove: async () => void (await runSql(shared, `DROP DATABASE ${name} WITH (FORCE)`)) };
}
