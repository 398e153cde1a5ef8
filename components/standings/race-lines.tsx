"use client";

import type { ReactNode } from "react";
import type { LineChartProps } from "@/components/ui/chart-plot";
import { LineChart } from "@/components/ui/line-chart";
import { handsPath, type Place } from "./links";

interface RaceLinesProps extends Omit<LineChartProps, "pathOf"> {
  readonly place: Place;
  /** The night of each label, where it has one. */
  readonly nights: readonly (string | null)[];
}

/** In the browser, so that the table's hundreds of addresses are made only once it is opened. */
export function RaceLines({ place, nights, ...chart }: RaceLinesProps): ReactNode {
  const pathOf = (playerId: string, row: number): string | null => {
    const upTo = nights[row];
    return upTo ? handsPath(place, playerId, { upTo }) : null;
  };
  return <LineChart {...chart} pathOf={pathOf} />;
}
