// `npm run demo`: `taizhang demo` in this same process, so that a signal reaches the server itself.
import "./setup.mjs";

process.argv.splice(2, 0, "demo");
await import("../bin/taizhang.mjs");
