/** One colour's worth of a tile's face: a filled path, or with `width` a stroked one. */
export interface Layer {
  readonly d: string;
  readonly colour: string;
  readonly width?: number;
}

export const RED = "#b8231c";
export const GREEN = "#12703f";
export const BLUE = "#1a3a80";
export const IVORY = "#fdf9ec";

/** Where the brush is, and how wide it is pressed there. */
type Touch = readonly [x: number, y: number, width: number];

/** Left, top, width and height of the box that a drawing on a grid of 100 is fitted to. */
export type Box = readonly [number, number, number, number];

export function at(x: number, y: number): string {
  return `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;
}

export function disc(x: number, y: number, radius: number): string {
  const arc = `a${at(radius, radius)} 0 1 0 `;
  return `M${at(x - radius, y)}${arc}${at(2 * radius, 0)}${arc}${at(-2 * radius, 0)}`;
}

/** The outline of one stroke: a curve from `start` to `end`, pulled towards `bend`, with round ends. */
function stroke(start: Touch, bend: Touch, end: Touch): string {
  const edge = ([x, y, width]: Touch, from: Touch, to: Touch, side: number): string => {
    const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
    return at(x - (side * width * Math.sin(angle)) / 2, y + (side * width * Math.cos(angle)) / 2);
  };
  // An arc whose radius is too small grows to a half circle.
  const cap = "A.1 .1 0 0 0 ";
  return (
    `M${edge(start, start, bend, 1)}Q${edge(bend, start, end, 1)} ${edge(end, bend, end, 1)}` +
    `${cap}${edge(end, bend, end, -1)}Q${edge(bend, start, end, -1)} ${edge(start, start, bend, -1)}` +
    `${cap}${edge(start, start, bend, 1)}`
  );
}

/**
 * Paints strokes, separated by commas. A stroke is `x y width` for its start, its bend and its end. With no bend
 * it is straight and a little waisted, as a brush leaves it.
 */
export function paint(strokes: string, [left, top, width, height]: Box = [0, 0, 100, 100], weight = 1): string {
  return strokes
    .split(",")
    .map((text) => {
      const numbers = text.trim().split(" ").map(Number);
      const touch = (index: number): Touch => {
        const [x = 0, y = 0, pressed = 0] = numbers.slice(index, index + 3);
        return [left + (x * width) / 100, top + (y * height) / 100, (pressed * weight * (width + height)) / 200];
      };
      const [start, end] = [touch(0), touch(numbers.length - 3)];
      const waist: Touch = [(start[0] + end[0]) / 2, (start[1] + end[1]) / 2, (start[2] + end[2]) * 0.36];
      return stroke(start, numbers.length > 6 ? touch(3) : waist, end);
    })
    .join("");
}

/** Strokes that radiate from a point, as petals do. `widths` are those at the root, the middle and the tip. */
export function rosette(x: number, y: number, count: number, [near, far]: number[], widths: number[]): string {
  return Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * index) / count;
    const touch = (step: number): Touch => {
      const radius = ((near ?? 0) * (2 - step) + (far ?? 0) * step) / 2;
      return [x + radius * Math.sin(angle), y - radius * Math.cos(angle), widths[step] ?? 0];
    };
    return stroke(touch(0), touch(1), touch(2));
  }).join("");
}
