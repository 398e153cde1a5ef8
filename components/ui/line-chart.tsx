"use client";

import { line, symbol, symbolsFill } from "d3-shape";
import { useState, type ReactNode } from "react";
import { commonWords } from "@/lib/i18n/common";
import { formatNumber, formatSigned } from "@/lib/i18n/format";
import { axisTicks, spreadLabels } from "./chart-scale";
import { Chip } from "./chip";
import { Disclosure } from "./disclosure";
import { useWords } from "./preferences";
import { Table } from "./table";

export interface Series {
  readonly id: string;
  readonly name: string;
  /** One for each of the chart's `labels`; `null` leaves a gap. */
  readonly values: readonly (number | null)[];
}

interface LineChartProps {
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
const MAX_LINES = 8;
const LABEL_GAP = 8;

function strokeOf(index: number): { stroke: string; strokeDasharray: string | undefined } {
  return { stroke: `var(--chart-${index + 1})`, strokeDasharray: DASHES[index % DASHES.length] };
}

function Marker({ index, x, y }: { index: number; x: string; y: string }): ReactNode {
  return (
    <svg x={x} y={y} overflow="visible">
      <path d={symbol(symbolsFill[index % symbolsFill.length], 80)() ?? ""} fill={strokeOf(index).stroke} />
    </svg>
  );
}

function Plot(props: LineChartProps & { readonly focus: string | undefined }): ReactNode {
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
    .map((one, index) => ({ ...one, index, last: one.values.findLastIndex((value) => value !== null) }))
    .filter(({ last }) => last >= 0)
    .map((one) => ({ ...one, top: y(one.values[one.last] ?? 0) }))
    .sort((a, b) => a.top - b.top);
  const nameTops = spreadLabels(
    ends.map(({ top }) => top),
    LABEL_GAP,
  );
  const opacity = (id: string): number => (focus === undefined || focus === id ? 1 : 0.18);

  // Percentages, and no viewBox on the outer drawing, keep the text its own size at any width.
  return (
    <div className="overflow-hidden pt-[12px] pr-[76px] pb-[30px] pl-[52px]">
      <svg role="img" aria-label={props.title} className="h-[230px] w-full overflow-visible text-[13px] tabular-nums">
        {ticks.map((tick) => (
          <svg key={tick} y={`${y(tick)}%`} overflow="visible">
            <line x2="100%" className={signed && tick === 0 ? "stroke-edge" : "stroke-line"} />
            <text x={-6} dy="0.35em" textAnchor="end" className="fill-muted">
              {(signed ? formatSigned : formatNumber)(tick).replace(/,000$/, "k")}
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

function ChartTable({ title, axisName, labels, series, signed }: LineChartProps): ReactNode {
  return (
    <Table label={title}>
      <thead>
        <tr>
          <th scope="col">{axisName}</th>
          {series.map(({ id, name }) => (
            <th key={id} scope="col" className="figure">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {labels.map((label, row) => (
          <tr key={row}>
            <th scope="row" className="whitespace-nowrap">
              {label}
            </th>
            {series.map(({ id, values: { [row]: value } }) => (
              <td key={id} className="figure">
                {typeof value === "number" ? (signed ? formatSigned : formatNumber)(value) : "–"}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

/** Lines that differ by colour, dash, marker and name, with the same figures in a table behind them. */
export function LineChart(props: LineChartProps): ReactNode {
  const words = useWords(commonWords);
  const [focus, setFocus] = useState<string>();
  const [tableOpen, setTableOpen] = useState(false);
  return (
    <figure className="flex min-w-0 flex-col gap-2">
      <Plot {...props} focus={focus} />
      {props.series.length > 1 && (
        <div className="flex flex-wrap gap-1.5">
          {props.series.slice(0, MAX_LINES).map(({ id, name }, index) => (
            <Chip
              key={id}
              pressed={focus === id}
              onClick={() => setFocus(focus === id ? undefined : id)}
              className="text-sm"
            >
              <svg aria-hidden width={40} height={20} className="shrink-0 rounded bg-surface">
                <line x1={2} x2={38} y1={10} y2={10} strokeWidth={2.5} strokeLinecap="round" {...strokeOf(index)} />
                <Marker index={index} x="30" y="10" />
              </svg>
              {name}
            </Chip>
          ))}
        </div>
      )}
      <Disclosure summary={words.showTable} onToggle={(event) => setTableOpen(event.currentTarget.open)}>
        {tableOpen && <ChartTable {...props} />}
      </Disclosure>
    </figure>
  );
}
