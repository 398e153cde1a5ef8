// Builds everything that the package ships into dist/, which then needs nothing outside itself.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundleCommandLine, bundleCore } from "./build/bundles.mjs";
import { BUILD_STAMP, sourceFingerprint } from "./build/sources.mjs";
import { copyWebApp } from "./build/web-app.mjs";
import { ROOT, runNode } from "./shell.mjs";

const sources = sourceFingerprint();
const dist = join(ROOT, "dist");

runNode("scripts/generate.mjs");
runNode("node_modules/next/dist/bin/next", ["build"], { env: { NODE_ENV: "production" } });

rmSync(dist, { recursive: true, force: true });
mkdirSync(dist);
copyWebApp(dist);
await Promise.all([bundleCommandLine(dist), bundleCore(dist)]);
writeFileSync(join(ROOT, BUILD_STAMP), sources);
