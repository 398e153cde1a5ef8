import { toSpec } from "@/lib/rules/resolve";
import type { RuleSet } from "@/lib/rules/rule-set";

export function ruleCardPath(rules: RuleSet): string {
  const spec = toSpec(rules);
  return `/rule-card?rules=${encodeURIComponent(typeof spec === "string" ? spec : JSON.stringify(spec))}`;
}
