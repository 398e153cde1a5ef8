import { writeFileSync } from "node:fs";
import { renderRulesDoc, RULES_DOC } from "./render";

writeFileSync(RULES_DOC, await renderRulesDoc());
