import { expect, it } from "vitest";
import { PRESETS } from "@/lib/rules/presets";
import { resolveRules } from "@/lib/rules/resolve";
import { formatQuestion, parseQuestion } from "@/lib/scoring/question";

it("comes back whole from a link that a chat app will not cut", () => {
  const rules = resolveRules({
    extends: "island",
    base: 300,
    custom: [{ id: "mi", name: "咪幾 & (co)", tai: 8 }],
  }).value;
  const situation = { seat: "north", dealer: "west", round: "south", from: "east", flags: ["ready", "last-tile"] };
  const question = {
    ...situation,
    rules,
    tiles: "[555z] (9999s) +6s 梅",
    streak: 2,
    discards: 0,
    custom: ["mi"],
    why: "flower",
  };
  const query = formatQuestion(question);
  expect(query).toMatch(/^[\w%&=+.*-]+$/);
  expect(parseQuestion(query)).toEqual({ question, unread: [] });
});

it("names each field that it cannot read", () => {
  const { question, unread } = parseQuestion(
    "?tiles=1m&rules=%7B%22ext&seat=up&streak=-1&flags=ready,lucky&utm_source=chat",
  );
  expect(unread).toEqual(["rules", "seat", "streak", "flags"]);
  expect(question).toMatchObject({ tiles: "1m", rules: PRESETS.taiwan, seat: "south", streak: 0, flags: [] });
});
