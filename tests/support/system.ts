import { randomInt } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { delimiter, join } from "node:path";

/** The first of these programs that is on PATH or in one of the other folders. */
export function findProgram(names: string[], otherFolders: string[] = []) {
  const folders = [...(process.env.PATH ?? "").split(delimiter), ...otherFolders];
  const suffix = process.platform === "win32" ? ".exe" : "";
  return names.flatMap((name) => folders.map((folder) => join(folder, name + suffix))).find(existsSync);
}

/** A loopback port that nothing holds. It lies below the range that the system hands out, so it stays free over a restart. */
export async function freePort(): Promise<number> {
  const probe = createServer().listen(randomInt(10_000, 30_000), "127.0.0.1");
  try {
    await once(probe, "listening");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") return freePort();
    throw error;
  }
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}
