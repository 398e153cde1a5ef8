import type { RuleSet } from "@/lib/rules/rule-set";
import { formatRules } from "@/lib/rules/rules-link";

export function ruleCardPath(rules: RuleSet): string {
  return `/rule-card?rules=${encodeURIComponent(formatRules(rules))}`;
}
