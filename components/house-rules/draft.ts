import type { RuleSet } from "@/lib/rules/rule-set";
import { formatRules, parseRules } from "@/lib/rules/rules-link";

export interface Draft {
  readonly name: string;
  readonly rules: RuleSet;
}

// Unsaved changes outlive a reload, a stray tap on the navigation and signing in again. Where the browser refuses
// storage the editor works without that.

export function readDraft(key: string): Draft | undefined {
  try {
    const kept = new URLSearchParams(sessionStorage.getItem(key) ?? "");
    const rules = parseRules(kept.get("rules") ?? "");
    return rules.ok ? { name: kept.get("name") ?? "", rules: rules.value } : undefined;
  } catch {
    return undefined;
  }
}

/** `null` forgets it. */
export function keepDraft(key: string, draft: Draft | null): void {
  try {
    if (draft === null) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, `${new URLSearchParams({ name: draft.name, rules: formatRules(draft.rules) })}`);
  } catch {
    // See above.
  }
}
