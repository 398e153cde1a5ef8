import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { emptyServerDatabase } from "../../support/postgres";
import type { Fault } from "./fault";
import { playThrough, until } from "./night";

const LONGEST_RUN_MS = 250;

/** SIGKILL to the server, each time with a command on its way. On the embedded database that kills Postgres too. */
export const kills: Fault = async (kind, times, dice) => {
  const postgres = kind === "server" ? await emptyServerDatabase({ durable: true }) : undefined;
  const { hands, statuses } = await playThrough({ databaseUrl: postgres?.url }, dice, async (night) => {
    for (let kill = 0; kill < times; kill++) {
      await pause(dice.below(LONGEST_RUN_MS));
      await until("a command is on its way", () => night.phones.some(({ sending }) => sending));
      await night.server.restart("SIGKILL");
      // Only to save time: they would come back by themselves.
      for (const { client } of night.phones) client.refresh();
      await night.untilSaving();
    }
  }).finally(postgres?.remove);
  assert.deepEqual([...statuses.keys()], [0], "Commands went unanswered, and none was refused.");
  return `${times} kills left ${statuses.get(0)} commands unanswered; all ${hands} hands are in the log once; verify passes`;
};
