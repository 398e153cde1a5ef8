// What the benchmarks share: their arguments, and their tables.

/** The whole number at this place among the script's arguments. */
export function sizeArgument(place: number, name: string, usual: number, least = 1): number {
  const size = Number(process.argv[2 + place] ?? usual);
  if (Number.isInteger(size) && size >= least) return size;
  console.error(`${name} must be a whole number, ${least} or more.`);
  process.exit(2);
}

/** By nearest rank. */
export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;
}

export function figure(value: number, decimals = 0): string {
  return value.toLocaleString("en-US", { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

export function printTable(heading: readonly string[], rows: readonly (readonly string[])[]): void {
  const rule = heading.map((_, column) => (column === 0 ? "---" : "--:"));
  console.log([heading, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |\n`).join(""));
}

export async function millisecondsOf(work: () => unknown): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}
