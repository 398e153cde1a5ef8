import { describe, expect, it } from "vitest";
import { DRAW, phoneOf, SampleClub, SEATS, tilesWin, win } from "../support/sample-club";

const [mei, ken] = [phoneOf("p1"), phoneOf("p2")];
const hand = (handId, after, result, more = {}) => ({
  type: "record-hand",
  gameId: "g",
  handId,
  after,
  result,
  ...more,
});
const resolve = (handId, choice) => ({ type: "resolve-hand", gameId: "g", handId, choice });
const held = (club, gameId = "g") => club.report(gameId).held.map(({ handId }) => handId);

describe("two people enter a hand", () => {
  it("merges the same result in any spelling, and lets its id stand for the hand", () => {
    const club = SampleClub.playing();
    const flags = ["ready", "last-tile"];
    club.must(hand("a", null, tilesWin("p1", "p2", "123456789m888p4466s +4s", { flags })), mei);
    const again = tilesWin("p1", "p2", "+4S ８８８筒 6644s 987654321m", { flags: flags.toReversed() });
    expect(club.send(hand("b", null, { ...again, multiplier: 1, kongs: [] }), ken)).toBe("merged");
    expect(club.send(hand("c", "b", DRAW), ken)).toBe("accepted");
    club.must({ type: "void-hand", gameId: "g", handId: "b", later: "rederive" });
    expect(club.handIds()).toEqual(["c"]);
  });

  it("takes two draws in a row as two hands", () => {
    expect(SampleClub.playing().play(DRAW, DRAW).report().streak).toBe(2);
  });

  it("merges the hand that ended the game, and refuses one after it", () => {
    const club = SampleClub.playing("taiwan", 1).play(
      ...["p1", "p2", "p3", "p0"].map((player) => win(player, null, 1)),
    );
    expect(club.send(hand("b", "h3", win("p0", null, 1)))).toBe("merged");
    expect(club.send(hand("c", "h4", DRAW))).toBe("game-finished");
  });

  it("holds another result, a hand after a held one and a hand after a voided one", () => {
    const club = SampleClub.playing().play(win("p1", "p2", 1), DRAW);
    club.must({ type: "void-hand", gameId: "g", handId: "h2", later: "rederive" });
    const { balances } = club.report();
    const sent = [hand("a", null, DRAW), hand("b", "a", DRAW), hand("c", "h2", DRAW), hand("d", "nowhere", DRAW)];
    expect(sent.map((each) => club.send(each))).toEqual(["held", "held", "held", "unknown-after"]);
    expect(club.report()).toMatchObject({ balances, streak: 0 });
  });

  it("refuses, rather than holds, a hand that could stand nowhere", () => {
    const club = SampleClub.playing().play(DRAW);
    expect(club.send(hand("a", null, tilesWin("p1", "p2", "123m")))).toBe("wrong-tile-count");
    expect(club.send(hand("a", null, win("p6", "p2", 1)))).toBe("not-seated");
  });

  it("counts a merged hand once it is said to be another", () => {
    const club = SampleClub.playing().play(DRAW);
    club.must(hand("b", null, DRAW));
    club.must(hand("c", "b", win("p1", "p2", 1)));
    club.must(resolve("b", "both"));
    expect(club.handIds()).toEqual(["h1", "b", "c"]);
  });
});

describe("deciding a held hand", () => {
  const conflict = () => {
    const club = SampleClub.playing();
    club.must(hand("a", null, win("p1", "p2", 1)), mei);
    for (const each of [hand("b", null, win("p1", "p2", 5)), hand("c", "b", DRAW), hand("d", "c", DRAW)])
      club.must(each, ken);
    return club;
  };

  it.each([
    ["keep", ["a", "c", "d"], 502],
    ["replace", ["a", "c", "d"], 506],
    ["both", ["a", "b", "c", "d"], 509],
  ])("%s lets the hands behind it through", (choice, handIds, balance) => {
    const club = conflict();
    club.must(resolve("b", choice), mei);
    expect(club.handIds()).toEqual(handIds);
    expect(club.report()).toMatchObject({ held: [], balances: { p1: balance } });
    for (const again of ["keep", "replace", "both"]) expect(club.send(resolve("b", again), ken)).toBe("not-held");
  });

  it("merges a waiting hand that the table has also entered, and holds on to one that differs", () => {
    const club = conflict();
    club.must(hand("e", "a", DRAW), mei);
    club.must(hand("f", "e", win("p3", "p0", 2)), mei);
    expect(club.send(resolve("c", "both"))).toBe("hand-held");
    club.must(resolve("b", "keep"));
    expect([club.handIds(), held(club)]).toEqual([["a", "e", "f"], ["d"]]);
  });

  it("puts a hand that one phone missed before the rival that both entered, and pays that once", () => {
    const club = SampleClub.playing();
    club.must(hand("a", null, win("p1", "p2", 5)), mei);
    for (const each of [hand("missed", null, DRAW), hand("b", "missed", win("p1", "p2", 5))]) club.must(each, ken);
    club.must(resolve("missed", "both"));
    expect([club.handIds(), held(club), club.report().balances.p1]).toEqual([["missed", "a"], [], 506]);
  });

  it("withdraws a held hand that its sender undoes", () => {
    const club = conflict();
    club.must({ type: "void-hand", gameId: "g", handId: "d", later: "rederive" }, ken);
    expect([club.handIds(), held(club)]).toEqual([["a"], ["b", "c"]]);
  });
});

describe("seen", () => {
  const correct = (handId, more) => ({
    type: "correct-hand",
    gameId: "g",
    handId,
    result: DRAW,
    later: "as-played",
    ...more,
  });

  it.each([
    correct("h1"),
    { type: "void-hand", gameId: "g", handId: "h1", later: "as-played" },
    { type: "substitute-player", gameId: "g", entryId: "s", leaving: "p3", joining: "p4" },
    { type: "swap-seats", gameId: "g", entryId: "s", players: ["p0", "p1"] },
    { type: "fix-game", gameId: "g", seats: ["p0", "p1", "p2", "p5"] },
  ])("holds a hand after another sender's unseen $type", (change) => {
    const club = SampleClub.playing().play(win("p1", "p2", 1), DRAW);
    const seen = club.seq;
    club.must(change, mei);
    expect(club.send(hand("a", "h2", win("p3", "p0", 1), { seen }), ken)).toBe("held");
    expect(club.send(hand("b", "h2", DRAW, { seen }), mei)).toBe("accepted");
  });

  it("refuses a change to a hand that another sender has changed", () => {
    const club = SampleClub.playing().play(win("p1", "p2", 1), DRAW);
    const seen = club.seq;
    club.must(correct("h1"), mei);
    expect(club.try(correct("h1", { seen }), ken)).toMatchObject({ refusal: { code: "stale", by: "p1" } });
    expect(club.send(correct("h2", { seen }), ken)).toBe("accepted");
    expect(club.send(correct("h1", { seen }), mei)).toBe("accepted");
  });

  it.each([
    ["replace", { type: "void-hand", gameId: "g", handId: "h1", later: "as-played" }, 500],
    ["both", correct("h1", { result: win("p1", "p2", 5) }), 506],
  ])("refuses to %s once another sender has changed the rival", (choice, change, balance) => {
    const club = SampleClub.playing().play(win("p1", "p2", 1), DRAW);
    club.must(hand("b", null, win("p1", "p2", 5)), ken);
    const seen = club.seq;
    club.must(change, mei);
    expect(club.send({ ...resolve("b", choice), seen }, ken)).toBe("stale");
    expect(club.report().balances.p1).toBe(balance);
    expect(club.send({ ...resolve("b", "keep"), seen }, ken)).toBe("accepted");
  });

  it("decides a held hand although play has gone on", () => {
    const club = SampleClub.playing().play(win("p1", "p2", 1));
    club.must(hand("b", null, win("p1", "p2", 5)), ken);
    const seen = club.seq;
    club.play(DRAW).must({ ...resolve("b", "replace"), seen }, ken);
    expect(club.report().balances.p1).toBe(506);
  });

  it("refuses an undo once another sender has played on", () => {
    const club = SampleClub.playing().play(DRAW);
    const seen = club.seq;
    club.must(hand("a", "h1", DRAW), mei);
    expect(club.send({ type: "void-hand", gameId: "g", handId: "h1", later: "rederive", seen }, ken)).toBe("stale");
  });

  it("refuses the second of two corrections made from one version, even by one sender", () => {
    const club = SampleClub.playing().play(win("p1", "p2", 1));
    expect([1, 1, 2].map((version) => club.send(correct("h1", { version })))).toEqual([
      "accepted",
      "stale",
      "accepted",
    ]);
  });

  it.each([
    { type: "record-kong", player: "p0" },
    { type: "add-transfer", from: "p0", to: "p1", coins: 5 },
    { type: "swap-seats", players: ["p0", "p1"] },
  ])("does not let two phones enter the same $type twice", (entry) => {
    const club = SampleClub.playing("club");
    const seen = club.seq;
    club.must({ ...entry, gameId: "g", entryId: "a", seen }, mei);
    expect(club.send({ ...entry, gameId: "g", entryId: "b", seen }, ken)).toBe("stale");
    expect(club.send({ ...entry, gameId: "g", entryId: "b", seen: club.seq }, ken)).toBe("accepted");
  });

  it.each([
    ["h1", "s"],
    ["s", "h1"],
  ])("does not let two phones insert one hand after %s and after %s", (first, second) => {
    const club = SampleClub.playing().play(DRAW);
    club.must({ type: "swap-seats", gameId: "g", entryId: "s", players: ["p1", "p2"] });
    const insert = { type: "insert-hand", gameId: "g", result: DRAW, later: "rederive", seen: club.play(DRAW).seq };
    club.must({ ...insert, handId: "a", after: first }, mei);
    expect(club.send({ ...insert, handId: "b", after: second }, ken)).toBe("stale");
  });

  it("refuses an undo when another phone has brought back the hand after it", () => {
    const club = SampleClub.playing().play(DRAW, DRAW);
    const change = { gameId: "g", later: "rederive" };
    club.must({ ...change, type: "void-hand", handId: "h2" }, ken);
    const seen = club.seq;
    club.must({ ...change, type: "correct-hand", handId: "h2", result: DRAW }, mei);
    expect(club.send({ ...change, type: "void-hand", handId: "h1", seen }, ken)).toBe("stale");
  });

  it("does not let two phones insert the same forgotten hand", () => {
    const club = SampleClub.playing().play(DRAW, DRAW);
    const insert = { type: "insert-hand", gameId: "g", after: "h1", result: DRAW, later: "rederive", seen: club.seq };
    expect([club.send({ ...insert, handId: "a" }, mei), club.send({ ...insert, handId: "b" }, ken)]).toEqual([
      "accepted",
      "stale",
    ]);
  });
});

describe("two people start the next game", () => {
  const next = (gameId, rules) => ({ type: "start-game", gameId, rules, seats: SEATS, afterGame: "g" });

  it("merges the same game, and lets its id stand for the first", () => {
    const club = SampleClub.playing();
    expect([club.send(next("a", "taiwan")), club.send(next("b", { extends: "taiwan" }))]).toEqual([
      "accepted",
      "merged",
    ]);
    club.must(hand("x", null, DRAW, { gameId: "b" }));
    expect([club.handIds("a"), club.game().nextGameId]).toEqual([["x"], "a"]);
    expect(club.send({ ...next("c", "taiwan"), afterGame: "nowhere" })).toBe("unknown-after");
  });

  it("makes the game after a held one wait, so that it is not paid beside its own twin", () => {
    const club = SampleClub.playing();
    club.must(next("a", "taiwan"), mei);
    club.must({ ...next("a2", "taiwan"), afterGame: "a" }, mei);
    club.must(next("b", "island"), ken);
    const twin = { ...next("b2", "taiwan"), afterGame: "b" };
    expect(club.send(twin, ken)).toBe("game-held");
    club.must({ type: "resolve-game", gameId: "b", choice: "keep" });
    expect(club.send(twin, ken)).toBe("merged");
  });

  it.each([
    ["keep", "taiwan", ["x", "z"], ["x", "z"]],
    ["replace", "island", ["x", "z"], ["x", "z"]],
    ["both", "taiwan", ["x"], ["y", "z"]],
  ])("holds a different game with its hands until %s", (choice, preset, inFirst, inSecond) => {
    const club = SampleClub.playing();
    club.must(next("a", "taiwan"), mei);
    club.must(hand("x", null, DRAW, { gameId: "a" }), mei);
    const sent = [next("b", "island"), hand("y", null, DRAW, { gameId: "b" }), hand("z", "y", DRAW, { gameId: "b" })];
    expect(sent.map((each) => club.send(each, ken))).toEqual(["held", "held", "held"]);
    expect(club.game("a").heldGames).toHaveLength(1);

    club.must({ type: "resolve-game", gameId: "b", choice }, mei);
    expect([club.game("a").rules.preset, club.handIds("a"), club.handIds("b")]).toEqual([preset, inFirst, inSecond]);
    expect([held(club, "a"), held(club, "b"), club.game("a").heldGames]).toEqual([[], [], []]);
  });
});

describe("a hand that is sent after its sender's held hand was decided", () => {
  it.each(["keep", "replace", "both"] as const)(
    "follows on after %s, as it would have had it been queued",
    (choice) => {
      const club = SampleClub.playing();
      const seen = club.seq;
      club.must(hand("m1", null, DRAW), mei);
      expect(club.send(hand("k1", null, win("p1", "p2", 3), { seen }), ken)).toBe("held");
      club.must({ type: "resolve-hand", gameId: "g", handId: "k1", choice }, mei);
      expect(club.send(hand("k2", "k1", DRAW, { seen }), ken)).toBe("accepted");
    },
  );

  it("is held if it was somebody else's hand that replaced the first", () => {
    const club = SampleClub.playing();
    club.must(hand("m1", null, DRAW), mei);
    const seen = club.seq;
    club.must(hand("k1", null, win("p1", "p2", 3)), ken);
    club.must({ type: "resolve-hand", gameId: "g", handId: "k1", choice: "replace" }, ken);
    expect(club.send(hand("m2", "m1", DRAW, { seen }), mei)).toBe("held");
  });
});
