import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { SampleClub } from "../support/sample-club";

// Each line is a game, with the totals after every hand as a separate implementation of the rules has them.
const games = readFileSync(new URL("../fixtures/games.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

it.each(games)("replays a $rounds-round game of $rules", ({ rules, rounds, hands }) => {
  const club = SampleClub.playing(rules, rounds);
  for (const { result, then } of hands) expect(club.play(result).report()).toMatchObject(then);
  expect(club.report()).toMatchObject({ finished: true, round: null, dealer: null, streak: null });
});
