import { withoutNoise } from "./amounts";
import type { Layout } from "./layouts";
import type { Reading, SheetRow } from "./types";

/**
 * Flags each table's last result where it is the sum of that table's others, or of all so far. A total adds up to 0 as
 * a result does, so nothing else would stop it from doubling everyone's figures. `rows` has one for each draft.
 */
export function unlabelledTotals(
  tables: readonly Pick<Layout, "drafts" | "endsUndated">[],
  rows: readonly SheetRow[],
): Reading["problems"] {
  const problems: Reading["problems"][number][] = [];
  const sheet = new Sums();
  let end = 0;
  for (const { drafts, endsUndated } of tables) {
    const table = new Sums();
    const start = end;
    end += drafts.length;
    for (const [offset, row] of rows.slice(start, end).entries()) {
      if (endsUndated && offset === drafts.length - 1 && (table.equal(row) || sheet.equal(row))) {
        problems.push({ row: row.row, code: "maybe-total", result: end - 1 });
      } else {
        table.add(row);
        sheet.add(row);
      }
    }
  }
  return problems;
}

class Sums {
  /** Holds no 0, so that a comparison costs only the length of the row. */
  private readonly byName = new Map<string, number>();
  private rows = 0;

  add({ amounts }: SheetRow): void {
    this.rows++;
    for (const [name, amount] of amounts) {
      const sum = withoutNoise((this.byName.get(name) ?? 0) + amount);
      if (sum === 0) this.byName.delete(name);
      else this.byName.set(name, sum);
    }
  }

  /** A row that equals just one other is the same result again. */
  equal({ amounts }: SheetRow): boolean {
    const moved = amounts.filter(([, amount]) => amount !== 0);
    const same = moved.length === this.byName.size && moved.every(([name, amount]) => this.byName.get(name) === amount);
    return this.rows > 1 && same;
  }
}
