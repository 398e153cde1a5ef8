// Runs the phones' simulation over many seeds: npm run simulate -- [--seeds 10000] [--from 1] [--without CHECK]
import { Option, program } from "commander";
import type { Check } from "../tests/sync/simulation/server";
import { simulate, type Tally } from "../tests/sync/simulation/simulate";
import { wholeNumber } from "./whole-number";

const PROGRESS_EVERY = 500;

const { seeds, from, without } = program
  .option("--seeds <count>", "how many evenings to play", wholeNumber, 10_000)
  .option("--from <seed>", "the first seed", wholeNumber, 1)
  .addOption(new Option("--without <check>", "take a duplicate check out").choices(["command-id", "after"]))
  .parse()
  .opts<{ seeds: number; from: number; without?: Check }>();

const tally: Tally = new Map();
let failures = 0;
for (let done = 1; done <= seeds; done++) {
  await simulate(from + done - 1, tally, without).catch((error: Error) => {
    failures++;
    console.error(error.message);
  });
  if (done % PROGRESS_EVERY === 0) console.error(`${done} of ${seeds}`);
}

console.log("| what | times |\n|---|---:|");
for (const [what, times] of [...tally].sort()) console.log(`| ${what} | ${times} |`);
console.log(`\n${seeds - failures} of ${seeds} seeds passed.`);
if (failures > 0) process.exitCode = 1;
