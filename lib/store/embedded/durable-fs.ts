import fs from "node:fs";
import { join } from "node:path";
import type { PGlite } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";

/** A directory's stream has no descriptor. */
interface Stream {
  nfd?: number;
  node: unknown;
}

/** Emscripten's internals, which is why PGlite's version is pinned. */
interface Internals {
  onAbort?: () => void;
  FS: { streams: (Stream | null)[] };
  NODEFS: {
    stream_ops: { fsync?: (stream: Stream) => number };
    realPath(node: unknown): string;
    tryFSOperation(operation: () => void): void;
  };
}

/** PGlite's files on disk, with the fsync that it leaves out. */
export class DurableFS extends NodeFS {
  aborted = false;
  private streams: (Stream | null)[] = [];

  override async init(pglite: PGlite, options: Parameters<NodeFS["init"]>[1]): ReturnType<NodeFS["init"]> {
    const started = await super.init(pglite, options);
    started.emscriptenOpts.preRun?.push((module) => this.attach(module as unknown as Internals));
    return started;
  }

  /** Closes the files of a Postgres that cannot close them itself. */
  abandon(): void {
    for (const descriptor of new Set(this.streams.splice(0).map((stream) => stream?.nfd))) {
      if (descriptor !== undefined) fs.closeSync(descriptor);
    }
  }

  private attach(module: Internals): void {
    const { FS, NODEFS } = module;
    this.streams = FS.streams;
    module.onAbort = () => (this.aborted = true);
    NODEFS.stream_ops.fsync = ({ nfd, node }) => {
      NODEFS.tryFSOperation(() => (nfd === undefined ? syncPath(NODEFS.realPath(node)) : fs.fsyncSync(nfd)));
      return 0;
    };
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
