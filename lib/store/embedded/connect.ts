import { existsSync } from "node:fs";
import type { Connection } from "../connection";
import { migrate, type Migration, type RunSql } from "../migrations";
import { embeddedAdapter } from "./adapter";
import { clusterIn, createCluster, startCluster } from "./cluster";
import { lockFolder } from "./lock";

export async function connectToEmbedded(folder: string, migrations: readonly Migration[]): Promise<Connection> {
  const unlock = lockFolder(folder);
  const cluster = clusterIn(folder);
  if (!existsSync(cluster)) await createCluster(cluster);
  const engine = await startCluster(cluster);
  const close = (): Promise<void> => engine.close().finally(unlock);
  const run: RunSql = async (sql, values) =>
    values
      ? (await engine.query<Record<string, unknown>>(sql, values)).rows
      : ((await engine.exec(sql)).at(-1)?.rows ?? []);
  try {
    await migrate(run, migrations);
  } catch (error) {
    await close();
    throw error;
  }
  return { kind: "embedded", adapter: embeddedAdapter(engine), upkeep: null, peers: null, close };
}
