import fs from "node:fs";
import { join } from "node:path";
import type { PGlite } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";

/** Emscripten's internals, which is why PGlite's version is pinned. A directory's stream has no descriptor. */
interface HostFiles {
  stream_ops: { fsync?: (stream: { nfd?: number; node: unknown }) => number };
  realPath(node: unknown): string;
  tryFSOperation<Value>(operation: () => Value): Value;
}

/** PGlite's files on disk, with the fsync that it leaves out. */
export class DurableFS extends NodeFS {
  override async init(pglite: PGlite, options: Parameters<NodeFS["init"]>[1]): ReturnType<NodeFS["init"]> {
    const started = await super.init(pglite, options);
    started.emscriptenOpts.preRun?.push((module) => {
      const host = (module as unknown as { NODEFS: HostFiles }).NODEFS;
      host.stream_ops.fsync = ({ nfd, node }) => {
        host.tryFSOperation(() => (nfd === undefined ? syncPath(host.realPath(node)) : fs.fsyncSync(nfd)));
        return 0;
      };
    });
    return started;
  }
}

export function syncPath(path: string): void {
  // Windows cannot open a directory, and syncs only a file that is open for writing.
  const windows = process.platform === "win32";
  if (windows && fs.statSync(path).isDirectory()) return;
  const file = fs.openSync(path, windows ? "r+" : "r");
  try {
    fs.fsyncSync(file);
  } finally {
    fs.closeSync(file);
  }
}

export function syncTree(folder: string): void {
  for (const path of fs.readdirSync(folder, { recursive: true, encoding: "utf8" })) syncPath(join(folder, path));
  syncPath(folder);
}
