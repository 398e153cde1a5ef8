// `taizhang score` from start to exit, against Node doing nothing: npm run bench -- start [RUNS]
import { execFileSync } from "node:child_process";
import { TAIZHANG_BIN } from "@/tests/support/taizhang";
import { figure, millisecondsOf, percentile, printTable, sizeArgument } from "./figures";

const RUNS = sizeArgument(0, "RUNS", 40);
const WARM_UP = 3;

// With it, Node reads certificates at every start, which would flatter the ratio.
delete process.env.NODE_EXTRA_CA_CERTS;

const commands = [
  { name: "`node -e 0`", args: ["-e", "0"] },
  { name: "`taizhang score`", args: [TAIZHANG_BIN, "score", "[123m] 456p 789s 555z 34s 99m +5s 2f"] },
].map((command) => ({ ...command, times: [] as number[] }));

for (let run = 0; run < WARM_UP + RUNS; run++) {
  for (const { args, times } of commands) times.push(await millisecondsOf(() => execFileSync(process.execPath, args)));
}

const medians = commands.map(({ name, times }) => ({ name, ms: percentile(times.slice(WARM_UP), 0.5) }));
printTable(
  [`start to exit, ${RUNS} runs by turns`, "p50 ms", "times `node -e 0`"],
  medians.map(({ name, ms }) => [name, figure(ms, 1), figure(ms / (medians[0]?.ms ?? NaN), 2)]),
);
