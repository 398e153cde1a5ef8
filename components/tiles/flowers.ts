import { BLUE, disc, GREEN, IVORY, paint, RED, rosette, type Layer } from "./brush";

const BARK = "#5b3a1e";
const PINK = "#d2477a";
const GOLD = "#d98a0b";
const VIOLET = "#7445a8";

/** Plum, orchid, chrysanthemum, bamboo; then spring's willow, summer's lotus, autumn's maple and winter's snow. */
const PICTURES: readonly (() => Layer[])[] = [
  () => [
    { d: paint("9 71 5 22 64 3 27 50 3,20 63 3 36 66 2 52 52 1,27 50 2 36 42 2 49 37 1"), colour: BARK },
    { d: rosette(21, 44, 5, [3, 6], [3, 7, 7]) + rosette(42, 59, 5, [2, 5], [3, 6, 6]) + disc(47, 38, 3), colour: RED },
    { d: disc(21, 44, 2.4) + disc(42, 59, 2), colour: "#f7d774" },
  ],
  () => [
    {
      d: paint(
        "29 72 2 22 46 6 6 50 0.5,31 72 2 40 50 6 55 56 0.5,29 72 2 18 60 5 8 67 0.5,30 72 2 28 54 1 35 42 1,31 72 2 42 62 4 50 70 0.5",
      ),
      colour: GREEN,
    },
    { d: rosette(36, 41, 5, [1, 11], [1, 8, 0.6]) + rosette(18, 38, 3, [1, 7], [1, 6, 0.6]), colour: VIOLET },
    { d: disc(36, 41, 2), colour: "#f7d774" },
  ],
  () => [
    { d: paint("30 58 2 29 73 2,29 71 1 18 62 10 8 68 0.5,30 71 1 42 62 10 52 67 0.5"), colour: GREEN },
    { d: rosette(30, 46, 16, [5, 14], [1, 3.6, 3.8]), colour: GOLD },
    { d: disc(30, 46, 4), colour: RED },
  ],
  () => [
    { d: paint("20 71 5 21 61 5,21 55 5 22 46 4.6,22.5 40.5 4.4 24 32 4"), colour: GREEN },
    {
      d: paint(
        "25 43 1 38 34 8 53 37 0.5,25 44 1 39 44 8 50 53 0.5,24 58 1 38 55 7 51 65 0.5,24 59 1 33 63 7 37 73 0.5,18 44 1 10 47 7 6 58 0.5",
      ),
      colour: GREEN,
    },
  ],
  () => [
    { d: paint("8 36 3.4 30 27 2 52 38 1"), colour: BARK },
    {
      d: paint(
        "14 36 1 8 50 6 11 64 0.5,23 34 1 17 52 6 21 72 0.5,32 34 1 29 42 5 30 51 0.5,44 36 1 50 42 5 51 51 0.5",
      ),
      colour: "#3f8f2f",
    },
    { d: rosette(40, 60, 5, [2, 7.5], [2, 9, 6]), colour: PINK },
    { d: disc(40, 60, 2.4), colour: "#f7d774" },
  ],
  () => [
    { d: paint("30 60 2 31 69 2,8 67 1 18 64 9 28 69 1,33 69 1 43 64 9 53 67 1"), colour: GREEN },
    {
      d: paint(
        "28 59 2 14 60 11 6 48 0.5,32 59 2 46 60 11 54 48 0.5,28 58 2 17 51 12 16 36 0.5,32 58 2 43 51 12 44 36 0.5",
      ),
      colour: PINK,
    },
    { d: paint("30 58 5 30 46 24 30 30 2"), colour: IVORY },
    { d: paint("30 58 3 30 46 20 30 31 0.5"), colour: PINK },
  ],
  () => [
    {
      d: paint(
        "30 57 3 30 44 17 30 29 0.5,30 57 3 20 48 15 10 37 0.5,30 57 3 40 48 15 50 37 0.5,30 58 3 19 58 12 7 59 0.5,30 58 3 41 58 12 53 59 0.5",
      ),
      colour: "#cc4f14",
    },
    { d: "M30 40v22q0 7 4 10M30 58 18 45m12 13 12-13", colour: BARK, width: 1.4 },
  ],
  () => [
    { d: rosette(30, 51, 6, [0, 20], [2.6, 2.6, 2]) + disc(30, 51, 4.5), colour: BLUE },
    { d: rosette(30, 51, 6, [9, 18], [0.5, 12, 0.5]), colour: "#3b82c4" },
    { d: disc(30, 51, 2), colour: IVORY },
  ],
];

export function flowerFace(rank: number): Layer[] {
  return PICTURES[rank - 1]?.() ?? [];
}
