import { describe, expect, it } from "vitest";
import { describeMiss } from "@/lib/i18n/misses";
import { patternRule } from "@/lib/i18n/pattern-rules";
import { PATTERN_IDS, type PatternId } from "@/lib/rules/pattern-ids";
import { PRESETS } from "@/lib/rules/presets";
import { PRESET_IDS, type AllChowsCondition, type HouseRules, type RuleSet } from "@/lib/rules/rule-set";
import { exampleOf } from "@/lib/scoring/examples";
import { explainHand } from "@/lib/scoring/explain";
import type { Situation } from "@/lib/scoring/situation";
import { handSize } from "@/lib/tiles/hand";
import { EVERY_PATTERN, explainWin, handOf, linesOf, rulesOf } from "./support";

const PLAIN = "[234m] 678p 999s 45s 22p +6s";
const CONCEALED = "234m 678p 999s 45s 22p +6s";
const SELF = { from: null };

/** A hand that just misses, how it was won, and the reason in English and in Chinese. */
const NEAR_MISSES: Record<PatternId, [string, Partial<Situation>, string, string]> = {
  "dragon-pung": ["234m 678p 999s 45s 77z +6s", {}, "the hand has no dragon pung", "手上沒有任何一組中、發、白的刻子"],
  "wind-pung": ["234m 678p 777z 45s 11z +6s", {}, "the hand has no wind pung", "手上沒有任何一組風牌刻子"],
  "seat-wind": [
    "111z 234m 678p 45s 22z +6s",
    {},
    "the winner’s wind is 2z (South), and there is no pung of it",
    "門風是南，手上沒有南的刻子",
  ],
  "round-wind": [
    "222z 234m 678p 45s 11z +6s",
    {},
    "the round’s wind is 1z (East), and there is no pung of it",
    "圈風是東，手上沒有東的刻子",
  ],
  "little-three-dragons": [
    "555z 666z 11z 678p 45s +6s",
    {},
    "the pair is 11z (East), not dragons",
    "眼是東東，不是中、發、白",
  ],
  "big-three-dragons": [
    "555z 666z 77z 678p 45s +6s",
    {},
    "it takes three dragon pungs, and the hand has only two",
    "要 3 組中、發、白的刻子，手上只有 2 組（白白白、發發發）",
  ],
  "little-three-winds": [
    "111z 222z 77z 678p 45s +6s",
    {},
    "the pair is 77z (Red dragon), not winds",
    "眼是中中，不是風牌",
  ],
  "big-three-winds": [
    "111z 222z 33z 678p 45s +6s",
    {},
    "it takes three wind pungs, and the hand has only two",
    "手上只有 2 組",
  ],
  "little-four-winds": ["111z 222z 333z 22p 45s +6s", {}, "the pair is 22p, not winds", "眼是二二筒，不是風牌"],
  "big-four-winds": [
    "111z 222z 333z 44z 45s +6s",
    {},
    "it takes four wind pungs, and the hand has only three",
    "手上只有 3 組",
  ],
  flower: [PLAIN, {}, "the hand has no flower", "手上沒有任何一張花"],
  "seat-flower": [`${PLAIN} 134578f`, {}, "the winner’s own flowers are 2f and 6f", "自己的花是蘭2、夏2"],
  "flower-set": [`${PLAIN} 12567f`, {}, "the fuller family still lacks 8f", "還缺冬4"],
  "no-flowers": [`${PLAIN} 3f`, {}, "the hand has the flower 3f", "手上有花（菊3）"],
  "seven-flowers": [
    `${PLAIN} 123456f`,
    {},
    "it takes seven flowers, and the hand has only six",
    "要 7 張花，手上只有 6 張",
  ],
  "all-flowers": [
    `${PLAIN} 1234567f`,
    {},
    "it takes eight flowers, and the hand has only seven",
    "要 8 張花，手上只有 7 張",
  ],
  "all-chows": [PLAIN, {}, "999s is not a chow", "九九九條不是順子"],
  "grand-chows": ["234m 678p 123s 56s 22p +7s 1f", {}, "the hand has the flower 1f", "手上有花（梅1）"],
  "all-pungs": ["[222m] 777p 999s 45s 22p +6s", {}, "456s is a chow", "四五六條是順子"],
  "two-concealed-pungs": [
    "234m [777p] 999s 45s 22p +6s",
    {},
    "it takes two concealed pungs, and the hand has only one: 999s",
    "要 2 組暗刻，手上只有 1 組（九九九條）",
  ],
  "three-concealed-pungs": [
    "234m 777p 999s 55s 22p +5s",
    {},
    "the discard finished 555s, so only two pungs are concealed",
    "五五五條是靠別家打的牌湊成的，所以只有 2 組暗刻",
  ],
  "four-concealed-pungs": [
    "222m 777p 999s 55s 22p +5s",
    {},
    "the discard finished 555s, so only three pungs are concealed",
    "只有 3 組暗刻",
  ],
  "five-concealed-pungs": [
    "222m (7777p) [9999s] 555s 888m 2p +2p",
    {},
    "it takes five concealed pungs, and the hand has only four",
    "手上只有 4 組",
  ],
  "melded-kong": ["(9999s) 234m 678p 45s 22p +6s", {}, "the hand has no claimed kong", "手上沒有任何一組明槓"],
  "concealed-kong": ["[9999s] 234m 678p 45s 22p +6s", {}, "the hand has no concealed kong", "手上沒有任何一組暗槓"],
  "four-kongs": [
    "[2222m] [7777p] (9999s) 444s 2p +2p",
    {},
    "it takes four kongs, and the hand has only three",
    "要 4 組槓子，手上只有 3 組",
  ],
  "pure-straight": ["123p 456p 789m 45s 44z +6s", {}, "the straight lacks 789p", "還缺七八九筒"],
  "concealed-pure-straight": [
    "123p 456p 78p 456s 44z +9p",
    {},
    "789p took another player’s tile",
    "七八九筒用到了別家的牌",
  ],
  "half-flush": ["123p 345p 444z 67p 99s +8p", {}, "99s is not in the hand’s main suit", "九九條是別的花色"],
  "full-flush": ["111p 234p 345p 67p 44z +8p", {}, "the hand has the honours 44z (North)", "手上有字牌（北北）"],
  "all-honours": ["333z 444z 555z 11m 77z +7z", {}, "11m is not honours", "一一萬不是字牌"],
  "no-honours": ["234m 678p 999s 45s 55z +6s", {}, "the hand has the honours 55z (White dragon)", "手上有字牌（白白）"],
  "no-honours-or-flowers": [`${PLAIN} 5f`, {}, "the hand has the flower 5f", "手上有花（春1）"],
  "terminals-and-honours": ["123m 999p 444z 11s 99s +9s", {}, "123m has tiles from 2 to 8", "一二三萬裡有二到八的牌"],
  "all-terminals": ["111m 999p 444z 11s 99s +9s", {}, "the hand has the honours 444z (North)", "手上有字牌（北北北）"],
  "thirteen-orphans": [
    "111m 999p 444z 11s 99s +9s",
    {},
    "the hand is not one of each 1, 9 and honour",
    "不是每種一、九和字牌各一張",
  ],
  "seven-pairs-and-pung": [
    "112233m 445566p 7s [444z] +7s",
    {},
    "the hand is not seven pairs and a pung with nothing laid down",
    "七對加一組刻子",
  ],
  winning: ["1234567f", {}, "a flower win counts its one pattern and nothing else", "花胡只算那一個牌型"],
  chicken: ["[234m] [999s] 678p 45s 44z +6s 1f", SELF, "the hand has Self-draw", "這手還有自摸"],
  "self-draw": [PLAIN, {}, "the winning tile came from another player", "胡的是別家的牌，不是自摸"],
  "concealed-hand": [PLAIN, {}, "234m was claimed", "二三四萬是叫別家的牌湊成的"],
  "concealed-self-draw": [CONCEALED, {}, "the winning tile came from another player", "不是自摸"],
  "all-melded": ["[234m] [678p] (9999s) [456s] 2p +2p", {}, "9999s was not claimed", "九九九九條不是吃、碰或明槓來的"],
  "half-melded": ["[234m] [678p] [999s] [456s] 2p +2p", {}, "the winning tile came from another player", "不是自摸"],
  "edge-wait": [
    "[234m] 678p 999s 23s 22p +1s",
    {},
    "the winning tile finished 123s, and not as the 3 of 123 or the 7 of 789",
    "胡的那張湊成一二三條，不是一二聽三或八九聽七",
  ],
  "inside-wait": ["[234m] 678p 999p 4666s +5s", {}, "4s or 5s would both have won", "四條、五條都能胡，不是獨聽"],
  "single-wait": ["1234m 678p 999s 456s +1m", {}, "1m or 4m would both have won", "一萬、四萬都能胡，不是獨聽"],
  "kong-replacement": [
    `${PLAIN} 1f`,
    { ...SELF, flags: ["flower-replacement"] },
    "the tile replaced a flower, and these rules count only a kong’s",
    "這套規則只算槓後補的牌",
  ],
  "last-tile": [PLAIN, { flags: ["last-tile"] }, "the winning tile came from another player", "不是自摸"],
  "last-discard": [PLAIN, { ...SELF, flags: ["last-tile"] }, "the win was self-drawn", "這手是自摸"],
  "robbing-kong": [PLAIN, {}, "“Robbed a kong” was not marked", "沒有勾「搶槓」"],
  ready: [CONCEALED, {}, "“Declared ready” was not marked", "沒有勾「宣告聽牌」"],
  "heaven-ready": [CONCEALED, { flags: ["ready-on-deal"] }, "the winner is not the dealer", "贏家不是莊家"],
  "earth-ready": [CONCEALED, { seat: "east", flags: ["ready-on-deal"] }, "the winner is the dealer", "贏家是莊家"],
  "early-win": [
    PLAIN,
    { discards: 10 },
    "the table had discarded 10 tiles, and the most is 9",
    "已經打出 10 張牌，最多只能 9 張",
  ],
  "very-early-win": [
    PLAIN,
    { discards: 6 },
    "the table had discarded 6 tiles, and the most is 5",
    "已經打出 6 張牌，最多只能 5 張",
  ],
  heaven: [CONCEALED, { ...SELF, flags: ["first-turn"] }, "the winner is not the dealer", "贏家不是莊家"],
  earth: [CONCEALED, { flags: ["first-turn"] }, "the winning tile was not the dealer’s discard", "胡的不是莊家打的牌"],
  man: [
    CONCEALED,
    { from: "east", flags: ["first-turn"] },
    "a first-turn win made this way is the hand of earth",
    "第一巡這樣胡算地胡",
  ],
};

function idsInExample(id: PatternId, rules: RuleSet) {
  const example = exampleOf(id, rules);
  const explanation = example && explainHand(example.hand, example.situation, rules);
  return explanation?.kind === "win" ? explanation.lines.map((line) => line.id) : explanation;
}

describe.for(PATTERN_IDS)("%s", (id) => {
  it("counts in its example, with four sets and with five, whatever the settings", () => {
    const impossible = ["five-concealed-pungs 4", "seven-pairs-and-pung 4", "thirteen-orphans 5"];
    for (const sets of [4, 5] as const) {
      for (const settings of [{}, { flowerWin: true, earth: "first-draw", waits: "shape" } as const]) {
        const ids = idsInExample(id, rulesOf({ ...EVERY_PATTERN, sets, ...settings }));
        if (impossible.includes(`${id} ${sets}`)) expect(ids).toBeNull();
        else expect(ids).toContain(id);
      }
    }
  });

  it("counts in its example under each preset that has it, and where a house rule turns it on", () => {
    for (const preset of PRESET_IDS) {
      const rules = rulesOf({ extends: preset, values: { [id]: PRESETS[preset].values[id] ?? 1 } });
      if (PRESETS[preset].values[id] || exampleOf(id, rules)) expect(idsInExample(id, rules), preset).toContain(id);
    }
  });

  it("says why a near miss lacks it, in both languages", () => {
    const [tiles, won, english, chinese] = NEAR_MISSES[id];
    const size = handSize(handOf(tiles));
    const spec = { ...EVERY_PATTERN, sets: size === 17 ? 5 : 4, flowerWin: size === 0 } as const;
    expect(linesOf(tiles, spec, won)).not.toHaveProperty(id);
    const verdict = explainWin(tiles, spec, won).verdicts.find((each) => each.id === id);
    if (verdict?.kind !== "missed") throw new Error(`The verdict is ${JSON.stringify(verdict)}.`);
    expect(describeMiss(verdict.miss, PRESETS.taiwan, "en")).toContain(english);
    expect(describeMiss(verdict.miss, PRESETS.taiwan, "zh")).toContain(chinese);
  });

  it("has a rule of one sentence in each language", () => {
    expect(patternRule(id, PRESETS.island, "en")).toMatch(/^[A-Z][^.\p{Script=Han}]+\.$/u);
    expect(patternRule(id, PRESETS.island, "zh")).toMatch(/^[^。a-z]+。$/);
  });
});

describe("the conditions of all chows", () => {
  const chows = "[234m] 678p 567m 123s 56s 22p +7s";
  it.for<[AllChowsCondition, string, Partial<Situation>]>([
    ["suit-pair", "[234m] 678p 567m 123s 56s 44z +7s", {}],
    ["not-self-drawn", chows, SELF],
    ["several-waits", "[234m] 678p 567m 123s 57s 22p +6s", {}],
    ["no-flowers", `${chows} 1f`, {}],
    ["not-concealed", "234m 678p 567m 123s 56s 22p +7s", {}],
    ["two-sided", "[234m] 678p 567m 789p 1234s +1s", {}],
    ["only-two-sided", "[234m] 678p 567m 12345s 22p +3s", {}],
  ])("%s alone rules out %s", ([condition, tiles, won]) => {
    const under = (allChows: AllChowsCondition[]): HouseRules => ({ extends: "taiwan", allChows });
    expect(linesOf(chows, under([condition]))).toHaveProperty("all-chows");
    expect(linesOf(tiles, under([]), won)).toHaveProperty("all-chows");
    expect(linesOf(tiles, under([condition]), won)).not.toHaveProperty("all-chows");
  });

  it("lets one two-sided reading do for two-sided", () => {
    expect(linesOf("[234m] 678p 567m 12345s 22p +3s", "island")).toEqual({ "all-chows": 2 });
  });
});
