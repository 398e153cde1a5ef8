import fc from "fast-check";
import { expect, it } from "vitest";
import { axisTicks, shorten, spreadLabels } from "@/components/ui/chart-scale";

it("puts ticks on round values", () => {
  expect(axisTicks(-130, 240)).toEqual([-200, -100, 0, 100, 200, 300]);
  expect(axisTicks(500, 500)).toEqual([500, 501, 502]);
});

it("encloses any range in three to six ticks", () => {
  const range = fc.property(fc.integer(), fc.nat(), (low, span) => {
    const ticks = axisTicks(low, low + span);
    return ticks[0] <= low && ticks.at(-1) >= low + span && ticks.length >= 3 && ticks.length <= 6;
  });
  fc.assert(range, { seed: 1, numRuns: 1000 });
});

it("moves only the labels that would overlap or fall off", () => {
  expect(spreadLabels([10, 11, 50, 99, 100], 8)).toEqual([10, 18, 50, 92, 100]);
});

it("shortens a name by its width", () => {
  const names = ["Margaret", "Christopher", "王大明同學"];
  expect(names.map((name) => shorten(name, 8))).toEqual(["Margaret", "Christo…", "王大明…"]);
});
