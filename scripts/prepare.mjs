// npm runs this before it packs the project, and when it installs it from a git URL or a folder.
import { resolve } from "node:path";
import { ROOT, runNode } from "./shell.mjs";

const { npm_command: command, npm_config_global: global, INIT_CWD: startedIn = "" } = process.env;

// It also runs after a plain install in the checkout, where nobody has asked for a build.
const onlyInstalling = (command === "ci" || command === "install") && !global && resolve(startedIn) === resolve(ROOT);

if (!onlyInstalling) {
  await import("./setup.mjs");
  runNode("scripts/build/types.mjs");
}
