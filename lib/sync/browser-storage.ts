import { openDB, type IDBPDatabase } from "idb";
import type { Kept } from "./kept";
import type { Storage } from "./ports";

const DATABASE = "taizhang";
const STORE = "clubs";
/** Some browsers never answer a request to open. */
const OPEN_TIMEOUT_MS = 5_000;

export function browserStorage(clubId: string): Storage {
  let opening: Promise<IDBPDatabase> | undefined;
  let channel: BroadcastChannel | undefined;

  // A transaction is the lock between tabs, since plain http has no Web Locks.
  const update: Storage["update"] = async (change, durable) => {
    const database = await (opening ??= open());
    const tx = database.transaction(STORE, "readwrite", { durability: durable ? "strict" : "relaxed" });
    const write = async (): Promise<Kept> => {
      const stored = (await tx.store.get(clubId)) as Kept | undefined;
      const next = change(stored);
      if (next.revision !== stored?.revision) {
        await tx.store.put(next, clubId);
        channel?.postMessage(null);
      }
      return next;
    };
    // A full disk shows only when the transaction commits.
    return (await Promise.all([write(), tx.done]))[0];
  };

  return {
    update: (change, durable) =>
      update(change, durable).catch((error: unknown) => {
        if (error instanceof Error && error.name === "TimeoutError") throw error;
        // Safari drops the connection while a tab is in the background.
        void opening?.then((database) => database.close()).catch(() => undefined);
        opening = undefined;
        return update(change, durable);
      }),
    watch(onChange) {
      const mine = (channel = new BroadcastChannel(`${DATABASE}:${clubId}`));
      mine.onmessage = onChange;
      return () => {
        if (channel === mine) channel = undefined;
        mine.close();
      };
    },
  };
}

/** Deletes what is kept of each club that has nothing left to send. */
export async function forgetSettledClubs(): Promise<void> {
  const database = await open();
  const { store } = database.transaction(STORE, "readwrite");
  for (let cursor = await store.openCursor(); cursor; cursor = await cursor.continue()) {
    const { outbox, lost } = cursor.value as Kept;
    if (outbox.length + lost.length === 0) await cursor.delete();
  }
  database.close();
}

function open(): Promise<IDBPDatabase> {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new DOMException("IndexedDB did not open.", "TimeoutError")), OPEN_TIMEOUT_MS);
    openDB(DATABASE, 1, { upgrade: (database) => database.createObjectStore(STORE) }).then(resolve, reject);
  });
}
