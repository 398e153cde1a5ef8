import { renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { DurableFS, syncPath, syncTree } from "./durable-fs";

const SETTINGS = [
  // PGlite's fdatasync does nothing.
  "wal_sync_method=fsync",
  "timezone=UTC",
  // Spare log files would only swell each backup.
  "wal_recycle=off",
];

/** Postgres's own files, within the data folder. */
export function clusterIn(dataFolder: string): string {
  return join(dataFolder, "postgres");
}

export function startCluster(cluster: string): Promise<PGlite> {
  return PGlite.create({
    fs: new DurableFS(cluster),
    startParams: [
      // -F turns fsync off.
      ...PGlite.defaultStartParams.filter((parameter) => parameter !== "-F"),
      ...SETTINGS.flatMap((setting) => ["-c", setting]),
    ],
  });
}

/** Initialises beside the final place and renames, so that a kill leaves a whole cluster or none. */
export async function createCluster(cluster: string): Promise<void> {
  const draft = `${cluster}.draft`;
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  syncTree(draft);
  renameSync(draft, cluster);
  syncPath(dirname(cluster));
}
