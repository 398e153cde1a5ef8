// `npm start`: `taizhang serve` in this same process, so that a signal reaches the server itself.
import "./setup.mjs";

// npm moves into the project's folder, but a relative --data means where the person stood.
process.chdir(process.env.INIT_CWD ?? ".");
process.argv.splice(2, 0, "serve");
await import("../bin/taizhang.mjs");
