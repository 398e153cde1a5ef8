import { formatSigned } from "@/lib/i18n/format";

export interface ShareRow {
  readonly label: string;
  /** A number is coins won or lost, and gets its sign and colour. */
  readonly value?: string | number;
}

/** What is shared. The picture and the text are both made from it. */
export interface ShareCard {
  readonly title: string;
  readonly subtitle?: string;
  readonly sections: readonly { readonly heading?: string; readonly rows: readonly ShareRow[] }[];
}

export function valueText({ value }: ShareRow): string {
  return typeof value === "number" ? formatSigned(value) : (value ?? "");
}

export function cardText({ title, subtitle, sections }: ShareCard, footer: readonly string[]): string {
  const blocks = sections.map(({ heading, rows }) => [
    heading,
    ...rows.map((row) => `${row.label}  ${valueText(row)}`.trim()),
  ]);
  return [[title, subtitle], ...blocks, footer]
    .map((lines) => lines.filter(Boolean).join("\n"))
    .filter(Boolean)
    .join("\n\n");
}
