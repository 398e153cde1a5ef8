// Restore, verify, rebuild and export, each as a whole run of the built command.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, createReadStream, openSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { TAIZHANG_BIN } from "@/tests/support/taizhang";
import { figure, printTable } from "./figures";

export interface Place {
  /** Without it, the embedded database in `dataDir`. */
  readonly databaseUrl?: string;
  readonly dataDir: string;
}

export interface SampleLog {
  readonly clubId: string;
  readonly hands: number;
  readonly file: string;
}

interface Run {
  readonly seconds: number;
  readonly megabytes: number;
}

export interface LoadedClub extends SampleLog {
  readonly token: string;
  readonly runs: Map<string, Run>;
}

const REPORTER = new URL("report-usage.mjs", import.meta.url).href;

async function run({ databaseUrl = "", dataDir }: Place, args: string[], output: string): Promise<Run> {
  const file = openSync(output, "w");
  const began = performance.now();
  const child = spawn(process.execPath, ["--import", REPORTER, TAIZHANG_BIN, ...args, "--data", dataDir], {
    env: { ...process.env, DATABASE_URL: databaseUrl, TAIZHANG_LOG: "warn" },
    stdio: ["ignore", file, "inherit", "pipe"],
  });
  const [kilobytes, [status]] = await Promise.all([text(child.stdio[3] as Readable), once(child, "close")]);
  const seconds = (performance.now() - began) / 1000;
  closeSync(file);
  if (status !== 0) throw new Error(`taizhang ${args.join(" ")} ended with status ${status}.`);
  return { seconds, megabytes: (Number(kilobytes) * 1024) / 1e6 };
}

export async function restoreLog(place: Place, log: SampleLog): Promise<LoadedClub> {
  const output = join(place.dataDir, "output");
  const restored = await run(place, ["restore", log.file, "--json"], output);
  const { token } = JSON.parse(readFileSync(output, "utf8")) as { token: string };
  return { ...log, token, runs: new Map([["restore", restored]]) };
}

/** Adds the other three to the club's runs. Each must give the right answer to count. */
export async function timeLogJobs(place: Place, { clubId, hands, file, runs }: LoadedClub): Promise<void> {
  const output = join(place.dataDir, "output");
  runs.set("verify", await run(place, ["verify", "--club", clubId, "--json"], output));
  const verified = (JSON.parse(readFileSync(output, "utf8")) as { clubs: [{ hands: number }] }).clubs[0].hands;
  if (verified !== hands) throw new Error(`verify counted ${verified} hands of ${hands}.`);
  runs.set("export", await run(place, ["export", "--club", clubId], output));
  if ((await lastEventOf(output)) !== (await lastEventOf(file)))
    throw new Error("The export is not what was restored.");
  runs.set("rebuild", await run(place, ["rebuild", "--club", clubId], output));
  rmSync(output);
}

/** Its line's checksum covers every event. */
async function lastEventOf(file: string): Promise<string> {
  const tail = await text(createReadStream(file, { start: Math.max(0, statSync(file).size - 1_000_000) }));
  const line = tail.split("\n").findLast((each) => each.startsWith('{"record":"event"')) ?? "";
  return (JSON.parse(line) as { checksum: string }).checksum;
}

export function printLogJobs(clubs: readonly LoadedClub[]): void {
  const rows = ["verify", "rebuild", "export", "restore"].flatMap((job) =>
    clubs.flatMap(({ hands, runs }) => {
      const { seconds, megabytes } = runs.get(job) ?? { seconds: NaN, megabytes: NaN };
      return [[job, figure(hands), figure(seconds, 1), figure(hands / seconds), figure(megabytes)]];
    }),
  );
  printTable(["command", "hands", "seconds", "hands a second", "peak MB"], rows);
}
