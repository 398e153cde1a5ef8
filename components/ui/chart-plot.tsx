import { line, symbol, symbolsFill } from "d3-shape";
import type { ReactNode } from "react";
import { formatNumber, formatSigned } from "@/lib/i18n/format";
import { axisTicks, digitsWide, shorten, spreadLabels } from "./chart-scale";

export interface Series {
  readonly id: string;
  readonly name: string;
  /** One for each of the chart's `labels`; `null` leaves a gap. */
  readonly values: readonly (number | null)[];
}

export interface LineChartProps {
  readonly title: string;
  /** What the labels are, such as "Hand" or "Night". */
  readonly axisName: string;
  readonly labels: readonly string[];
  /** Up to eight read well. Further ones are in the table only. */
  readonly series: readonly Series[];
  /** The values are gains and losses, so they carry a sign and 0 is in view. */
  readonly signed?: boolean;
  /** The index of a label to mark with an upright line. */
  readonly marked?: number;
}

const DASHES = ["none", "9 5", "1 5", "12 5 1 5"];
export const MAX_LINES = 8;
const LABEL_GAP = 8;
const NAME_WIDTH = 8;
const DIGIT_PIXELS = 7.5;

export function strokeOf(index: number): { stroke: string; strokeDasharray: string | undefined } {
  return { stroke: `var(--chart-${index + 1})`, strokeDasharray: DASHES[index % DASHES.length] };
}

export function Marker({ index, x, y }: { index: number; x: string; y: string }): ReactNode {
  return (
    <svg x={x} y={y} overflow="visible">
      <path d={symbol(symbolsFill[index % symbolsFill.length], 80)() ?? ""} fill={strokeOf(index).stroke} />
    </svg>
  );
}

export function Plot(props: LineChartProps & { readonly focus: string | undefined }): ReactNode {
  const { labels, signed, marked, focus } = props;
  const series = props.series.slice(0, MAX_LINES);
  const known = series.flatMap(({ values }) => values).filter((value) => value !== null);
  const origin = signed ? 0 : (known[0] ?? 0);
  const ticks = axisTicks(
    known.reduce((a, b) => Math.min(a, b), origin),
    known.reduce((a, b) => Math.max(a, b), origin),
  );
  const [low, high] = [Math.min(...ticks), Math.max(...ticks)];
  const x = (index: number): number => (labels.length > 1 ? (index / (labels.length - 1)) * 100 : 100);
  const y = (value: number): number => ((high - value) / (high - low)) * 100;
  const path = line<number | null>()
    .defined((value) => value !== null)
    .x((_, index) => x(index))
    .y((value) => y(value ?? 0));
  const ends = series
    .map((one, index) => ({
      ...one,
      index,
      name: shorten(one.name, NAME_WIDTH),
      last: one.values.findLastIndex((value) => value !== null),
    }))
    .filter(({ last }) => last >= 0)
    .map((one) => ({ ...one, top: y(one.values[one.last] ?? 0) }))
    .sort((a, b) => a.top - b.top);
  const nameTops = spreadLabels(
    ends.map(({ top }) => top),
    LABEL_GAP,
  );
  const tickText = (tick: number): string => (signed ? formatSigned : formatNumber)(tick).replace(/,000$/, "k");
  const margin = (texts: string[]): number => DIGIT_PIXELS * Math.max(0, ...texts.map(digitsWide));
  const margins = {
    paddingLeft: margin(ticks.map(tickText)) + 8,
    paddingRight: margin(ends.map(({ name }) => name)) + 18,
  };
  const opacity = (id: string): number => (focus === undefined || focus === id ? 1 : 0.18);

  // Percentages, and no viewBox on the outer drawing, keep the text its own size at any width.
  return (
    <div style={margins} className="overflow-hidden pt-[12px] pb-[30px]">
      <svg role="img" aria-label={props.title} className="h-[230px] w-full overflow-visible text-[13px] tabular-nums">
        {ticks.map((tick) => (
          <svg key={tick} y={`${y(tick)}%`} overflow="visible">
            <line x2="100%" className={signed && tick === 0 ? "stroke-edge" : "stroke-line"} />
            <text x={-6} dy="0.35em" textAnchor="end" className="fill-muted">
              {tickText(tick)}
            </text>
          </svg>
        ))}
        <g className="fill-muted">
          <text y="100%" dy={22}>
            {labels.length > 1 && labels[0]}
          </text>
          <text x="100%" y="100%" dy={22} textAnchor="end">
            {labels.at(-1)}
          </text>
        </g>
        {marked !== undefined && (
          <line x1={`${x(marked)}%`} x2={`${x(marked)}%`} y2="100%" strokeWidth={2} className="stroke-brass" />
        )}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" overflow="visible" fill="none" strokeWidth={2.5}>
          {series.map(({ id, values }, index) => (
            <path
              key={id}
              d={path(values) ?? ""}
              {...strokeOf(index)}
              opacity={opacity(id)}
              strokeLinecap="round"
              strokeLinejoin="round"
              vectorEffect="non-scaling-stroke"
            />
          ))}
        </svg>
        {ends.map(({ id, name, index, last, top }, order) => (
          <g key={id} opacity={opacity(id)}>
            <Marker index={index} x={`${x(last)}%`} y={`${top}%`} />
            <text x="100%" dx={11} y={`${nameTops[order]}%`} dy="0.35em" fill={strokeOf(index).stroke} fontWeight={700}>
              {name}
            </text>
          </g>
        ))}
      </svg>
    </div>
  );
}
