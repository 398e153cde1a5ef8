import { at, BLUE, disc, GREEN, IVORY, paint, RED, type Layer } from "./brush";

/** The x and y of one end, then of the other. */
type Stick = readonly [number, number, number, number];

const row = (top: number, bottom: number, ...xs: number[]): Stick[] => xs.map((x) => [x, top, x, bottom]);
const upper = (...xs: number[]): Stick[] => row(19, 41, ...xs);
const lower = (...xs: number[]): Stick[] => row(48, 70, ...xs);
const column = (x: number): Stick[] => [...row(19, 32, x), ...row(38, 51, x), ...row(57, 70, x)];

/** From two to nine: the green sticks, and the red. */
const LAYOUTS: readonly (readonly [Stick[], Stick[]?])[] = [
  [[...row(11, 36, 30), ...row(44, 69, 30)]],
  [[...row(12, 37, 30), ...row(44, 69, 17, 43)]],
  [[...upper(19, 41), ...lower(19, 41)]],
  [[...upper(14, 46), ...lower(14, 46)], row(33, 56, 30)],
  [[...upper(14, 30, 46), ...lower(14, 30, 46)]],
  [[...row(31, 47, 14, 30, 46), ...row(54, 70, 14, 30, 46)], row(8, 24, 30)],
  [[...upper(10, 50), ...lower(10, 50), [16, 39, 28, 24], [44, 39, 32, 24], [16, 50, 28, 65], [44, 50, 32, 65]]],
  [[...column(14), ...column(46)], column(30)],
];

function sticks(list: readonly Stick[], colour: string): Layer[] {
  const draw = (part: (point: (along: number, across: number) => string) => string): string =>
    list
      .map(([x, y, endX, endY]) => {
        const [dx, dy] = [endX - x, endY - y];
        const length = Math.hypot(dx, dy);
        return part((along, across) =>
          at(x + dx * along - (dy * across) / length, y + dy * along + (dx * across) / length),
        );
      })
      .join("");
  return [
    { d: draw((point) => `M${point(0, -3.1)}L${point(1, -3.1)} ${point(1, 3.1)} ${point(0, 3.1)}`), colour },
    {
      d: draw((point) => [0, 0.5, 1].map((node) => `M${point(node, -3)}L${point(node, 3)}`).join("")),
      colour,
      width: 3,
    },
    {
      d: draw((point) => `M${point(0.13, 0)}L${point(0.37, 0)}M${point(0.63, 0)}L${point(0.87, 0)}`),
      colour: IVORY,
      width: 1.3,
    },
  ];
}

/** The one of bamboo is a bird on a cane. */
function bird(): Layer[] {
  return [
    { d: paint("30 44 5 18 52 7 7 69 1,31 46 4 27 60 7 22 74 1"), colour: GREEN },
    { d: paint("31 45 3 22 56 6 14 73 1,29 42 3 16 46 6 5 58 1"), colour: RED },
    { d: "M37 49l1 9m4-11 2 10", colour: RED, width: 1.6 },
    { d: paint("31 60 3.4 42 58 3.4,44 58 3.4 54 55 3,44 59 1 46 66 6 52 71 0.5"), colour: GREEN },
    { d: "M34 19c0-9 13-10 14-1 0 4-2 6-1 9 6 10 0 24-12 23-4 0-8-1-11-3 1-11 11-18 10-28z", colour: GREEN },
    { d: "M39 29c6 6 1 17-19 18 5-5 8-18 19-18z", colour: BLUE },
    { d: "M37 33c-3 1-6 6-9 10m11-6c-1 2-3 4-6 6M46 33c1 5-1 10-5 13", colour: IVORY, width: 1.1 },
    { d: `M47 15l8 3.5-8 2.5z${paint("39 12 1 35 8 2 30 9 3,41 12 1 40 7 2 36 5 3")}`, colour: RED },
    { d: disc(42.5, 17, 2.3), colour: IVORY },
    { d: disc(43, 17, 1.2), colour: BLUE },
  ];
}

export function bambooFace(rank: number): Layer[] {
  const layout = LAYOUTS[rank - 2];
  return layout ? [...sticks(layout[0], GREEN), ...sticks(layout[1] ?? [], RED)] : bird();
}
