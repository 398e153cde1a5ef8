import { startPostgres } from "../../support/postgres";
import type { Fault } from "./fault";
import { playThroughOutages } from "./outage";

/** Postgres stops under load: by turns as in a crash, and in good order. */
export const restarts: Fault = async (_kind, times, dice) => {
  const postgres = await startPostgres({ durable: true });
  let stops = 0;
  return playThroughOutages(postgres.url, times, dice, async () => {
    await postgres.stop(stops++ % 2 === 0 ? "immediate" : "fast");
    return postgres.start;
  }).finally(postgres.remove);
};
