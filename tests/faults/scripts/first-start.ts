import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { hostClub } from "../../e2e/support/people";
import { removeFolder, temporaryFolder } from "../../support/folders";
import { emptyServerDatabase } from "../../support/postgres";
import { DRAW } from "../../support/sample-club";
import { TestServer } from "../../support/taizhang";
import type { Fault, Kind } from "./fault";
import { assertVerifies } from "./night";

/** SIGKILL during a start on an empty folder or database. The moments are spread over the whole of a start. */
export const firstStart: Fault = async (kind, times, dice) => {
  let startMs = await onNewServer(kind, async (server) => {
    const began = performance.now();
    await server.start();
    return performance.now() - began;
  });
  for (let kill = 0; kill < times;) {
    const moment = (startMs * (kill + dice.below(1000) / 1000)) / times;
    if (await onNewServer(kind, (server) => survivesKillAt(server, moment))) kill++;
    else startMs *= 0.9;
  }
  return `${times} kills within a first start of ${(startMs / 1000).toFixed(1)} s; after each it opens, takes a hand and verifies`;
};

/** False if the server was ready too soon to be killed while it started. */
async function survivesKillAt(server: TestServer, moment: number) {
  const starting = server.start().then(
    () => "ready",
    () => "ended",
  );
  await pause(moment);
  const status = await server.stop("SIGKILL");
  if ((await starting) === "ready") return false;
  assert.equal(status, null, server.output);

  const club = await hostClub(null, await server.start());
  await club.command({ type: "start-game", gameId: "g", rules: "taiwan", seats: ["p1", "p2", "p3", "p4"] });
  await club.command({ type: "record-hand", gameId: "g", handId: "h", after: null, result: DRAW });
  await server.stop();
  await assertVerifies(server);
  return true;
}

async function onNewServer<Value>(kind: Kind, work: (server: TestServer) => Promise<Value>) {
  const postgres = kind === "server" ? await emptyServerDatabase() : undefined;
  const server = await TestServer.create({ databaseUrl: postgres?.url, dataDir: temporaryFolder() });
  try {
    return await work(server);
  } finally {
    await server.remove();
    removeFolder(server.dataDir);
    await postgres?.remove();
  }
}
