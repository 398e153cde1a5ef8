// `npm test`: every test, from a fresh clone too.
import "./setup.mjs";
import { runNode } from "./shell.mjs";

runNode("node_modules/vitest/vitest.mjs", ["run"]);
runNode("node_modules/tsx/dist/cli.mjs", ["scripts/find-browser.ts"]);
runNode("node_modules/@playwright/test/cli.js", ["test"]);
