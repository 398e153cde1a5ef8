import { expect, test } from "vitest";
import { phoneOf, SampleClub } from "../support/sample-club";

const result = (night: string | null, more = {}) => ({
  row: 2,
  night,
  amounts: [
    [0, 5],
    [1, -5],
  ],
  ...more,
});
const importing = (more = {}) =>
  ({
    type: "import-results",
    importId: "i1",
    after: null,
    players: ["p0", "p1"],
    results: [result(null)],
    ...more,
  }) as never;

test("a dated result joins the season of its night, and an undated one the open season", () => {
  const club = new SampleClub();
  // 01:30 in Taipei, which is still the night of the 7th.
  club.now = "2026-03-07T17:30:00.000Z";
  club.must({ type: "close-season", seasonId: "first", next: { seasonId: "second" } });
  const results = ["2019-01-01", "2026-03-07", "2026-03-08", null].map((night) => result(night));
  const seasons = (...ids: string[]) => ({ results: ids.map((seasonId) => ({ seasonId })) });
  expect(club.must(importing({ results }))).toMatchObject(seasons("first", "first", "second", "second"));
  expect(club.must(importing({ results, importId: "i2", after: "i1", seasonId: "first" }))).toMatchObject(
    seasons("first", "first", "first", "first"),
  );
});

test.each([
  ["unbalanced", { results: [result(null, { house: 1 })] }],
  ["unknown-player", { players: ["p0", "nobody"] }],
  ["unknown-season", { seasonId: "nowhere" }],
  ["bad-import-row", { players: ["p0"] }],
  ["bad-import-row", { players: ["p0", "p0"] }],
  ["bad-import-row", { results: [result(null, { amounts: [] })] }],
  ["stale-import", { after: "i0" }],
])("refuses %s: %j", (code, more) => expect(new SampleClub().send(importing(more))).toBe(code));

test("of two imports prepared at once, only the first goes in", () => {
  const club = new SampleClub();
  expect(club.send(importing())).toBe("accepted");
  expect(club.send(importing({ importId: "i2" }))).toBe("stale-import");
  expect(club.send(importing({ after: "i1" }))).toBe("id-taken");
});

test("only an organiser imports or undoes, and an import is undone once", () => {
  const club = new SampleClub();
  const undo = { type: "undo-import", importId: "i1" } as const;
  expect(club.send(undo)).toBe("unknown-import");
  expect(club.send(importing(), phoneOf("p0"))).toBe("not-allowed");
  club.must(importing());
  expect(club.send(undo, phoneOf("p0"))).toBe("not-allowed");
  expect([club.send(undo), club.send(undo)]).toEqual(["accepted", "import-undone"]);
});
