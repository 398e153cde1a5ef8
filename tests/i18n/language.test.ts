import { expect, it } from "vitest";
import { formatDate, formatSigned, formatTime } from "@/lib/i18n/format";
import { LANGUAGES } from "@/lib/i18n/language";
import { pickLanguage } from "@/lib/i18n/pick-language";
import { tileLabels } from "@/lib/i18n/tile-labels";
import { TILE_KINDS } from "@/lib/tiles/tile";

it.each([
  [undefined, "zh-TW,zh;q=0.9,en;q=0.8", "zh"],
  [undefined, "en-GB,zh;q=0.9", "en"],
  [undefined, "ja, ZH-Hant;q=0.8, en;q=0.5", "zh"],
  [undefined, "en;q=0.2,zh-HK;q=0.7", "zh"],
  [undefined, "zh;q=0", "en"],
  [undefined, "zha,;;q=..", "en"],
  [undefined, null, "en"],
  ["en", "zh-TW", "en"],
  ["zh", "en-US", "zh"],
  ["constructor", "zh-TW", "zh"],
])("the cookie %s and the header %s give %s", (cookie, header, language) => {
  expect(pickLanguage(cookie, header)).toBe(language);
});

it("signs every gain and loss, and no zero", () => {
  expect([1250, -40, 0, -0, 0.01, -0.01, -2.25].map(formatSigned)).toEqual([
    "+1,250",
    "−40",
    "0",
    "0",
    "0",
    "0",
    "−2.3",
  ]);
});

it("keeps a night's date west of Greenwich, and gives a time in the club's zone", () => {
  expect([formatDate("2026-03-07", "en"), formatDate("2026-03-07", "zh")]).toEqual(["Mar 7, 2026", "2026年3月7日"]);
  expect(formatTime("2026-03-07T16:30:00Z", "en", "Asia/Taipei")).toBe("00:30");
});

it.each(LANGUAGES)("gives each tile a name of its own in %s", (language) => {
  const names = Array.from({ length: TILE_KINDS }, (_, tile) => tileLabels[language].tile(tile));
  expect(new Set(names).size).toBe(TILE_KINDS);
  expect(names.join()).not.toMatch(/undefined|,,/);
});
