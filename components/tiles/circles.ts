import { BLUE, disc, GREEN, IVORY, RED, rosette, type Layer } from "./brush";

const COLOURS: Record<string, string> = { b: BLUE, g: GREEN, r: RED };

/** From two to nine: the pips' radius, and each pip as its colour, x and y. */
const LAYOUTS: readonly (readonly [number, string])[] = [
  [13, "g31 24,b31 56"],
  [9.6, "b17 26,r30 44,g43 62"],
  [10.2, "b18 29,g42 29,g18 58,b42 58"],
  [8.8, "b16 26,g44 26,r30 44,g16 62,b44 62"],
  [8.4, "g21 23,g41 23,r21 46,r41 46,r21 64,r41 64"],
  [7.2, "g19 21,g33 26,g47 31,r22 50,r40 50,r22 66,r40 66"],
  [7.4, "b24 15,b42 15,b24 32,b42 32,b24 49,b42 49,b24 66,b42 66"],
  [7.7, "b13 26,b30 26,b47 26,r13 45,r30 45,r47 45,g13 64,g30 64,g47 64"],
];

function greatCircle(): Layer[] {
  const [x, y] = [30, 43];
  return [
    { d: disc(x, y, 24), colour: GREEN },
    { d: rosette(x, y, 16, [16.5, 19.6], [1.6, 4, 4]), colour: IVORY },
    { d: disc(x, y, 14), colour: IVORY },
    { d: disc(x, y, 12.4), colour: RED },
    { d: rosette(x, y, 8, [4.6, 8.4], [0.8, 3, 3.4]), colour: IVORY },
    { d: disc(x, y, 2.2), colour: IVORY },
  ];
}

export function circleFace(rank: number): Layer[] {
  const layout = LAYOUTS[rank - 2];
  if (!layout) return greatCircle();
  const [radius, text] = layout;
  const pips = text.split(",").map((pip) => {
    const [x = 0, y = 0] = pip.slice(1).split(" ").map(Number);
    return { colour: COLOURS[pip.charAt(0)], x, y };
  });
  const rings = (share: number, among = pips): string => among.map(({ x, y }) => disc(x, y, radius * share)).join("");
  const pipsOf = (colour: string): typeof pips => pips.filter((pip) => pip.colour === colour);
  return [
    ...[BLUE, GREEN, RED].map((colour) => ({ d: rings(1, pipsOf(colour)), colour })),
    { d: rings(0.64), colour: IVORY, width: radius * 0.15 },
    radius > 9
      ? {
          d: pips.map(({ x, y }) => rosette(x, y, 5, [0.5, radius * 0.28], [0.2, 1, radius * 0.26])).join(""),
          colour: IVORY,
        }
      : { d: rings(0.2), colour: IVORY },
  ];
}
