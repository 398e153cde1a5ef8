import { textWidth } from "./text-width";

/** Round values, three to six of them, whose first and last enclose `low` and `high`. */
export function axisTicks(low: number, high: number): number[] {
  const rough = Math.max((high - low) / 4, 1);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10) * power;
  const first = Math.floor(low / step);
  const last = Math.max(Math.ceil(high / step), first + 2);
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
}

/** Moves labels, given as percentages from the top in rising order, until they are `gap` apart and within 100. */
export function spreadLabels(wanted: readonly number[], gap: number): number[] {
  let above = -Infinity;
  return wanted.map((position, index) => {
    above = Math.min(Math.max(position, above + gap), 100 - (wanted.length - 1 - index) * gap);
    return above;
  });
}

/** About how many digits wide a text is: a Chinese character takes two. */
export function digitsWide(text: string): number {
  return textWidth(text, 1, 2);
}

export function shorten(text: string, mostDigitsWide: number): string {
  if (digitsWide(text) <= mostDigitsWide) return text;
  const characters = [...text];
  while (digitsWide(characters.join("")) >= mostDigitsWide) characters.pop();
  return `${characters.join("")}…`;
}
