// Loaded into a command that is being measured. It writes the peak of its resident memory, in kB, to descriptor 3.
import { writeSync } from "node:fs";

process.on("exit", () => writeSync(3, String(process.resourceUsage().maxRSS)));
