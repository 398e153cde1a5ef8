// `npm run bench` runs every bench/*.bench.ts, and `npm run bench -- NAME [its arguments]` runs one.
import { existsSync, readdirSync } from "node:fs";
import { cpus, totalmem, type } from "node:os";
import { join } from "node:path";
import { ROOT, runNode } from "./shell.mjs";

const SUFFIX = ".bench.ts";
const folder = join(ROOT, "bench");
const known = (existsSync(folder) ? readdirSync(folder) : [])
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length))
  .sort();
const [asked, ...args] = process.argv.slice(2);

if (asked !== undefined && !known.includes(asked)) {
  console.error(`Usage: npm run bench -- [NAME [its arguments]]\nThe benchmarks: ${known.join(", ")}`);
  process.exit(2);
}

await import("./setup.mjs");

const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
console.log(`${cpus().length} × ${cpus()[0]?.model}, ${memory}, ${type()}, Node ${process.versions.node}`);
for (const name of asked === undefined ? known : [asked]) {
  console.log(`\n## ${name}\n`);
  runNode("node_modules/tsx/dist/cli.mjs", [`bench/${name}${SUFFIX}`, ...args]);
}
