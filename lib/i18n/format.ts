import { LOCALES, type Language } from "./language";

const grouped = new Intl.NumberFormat("en", { maximumFractionDigits: 1 });

/** 1,250 or −40. Both languages group digits alike. */
export function formatNumber(value: number): string {
  const digits = grouped.format(Math.abs(value));
  return value < 0 && digits !== "0" ? `−${digits}` : digits;
}

/** +1,250, −40 or 0. */
export function formatSigned(value: number): string {
  const text = formatNumber(value);
  return value > 0 && text !== "0" ? `+${text}` : text;
}

export function formatPercent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

const DATE_STYLES = {
  short: { month: "short", day: "numeric" },
  medium: { year: "numeric", month: "short", day: "numeric" },
  long: { year: "numeric", month: "long", day: "numeric", weekday: "long" },
} as const satisfies Record<string, Intl.DateTimeFormatOptions>;

/** A calendar date such as a night's, `2026-03-07`, which is the same in every time zone. */
export function formatDate(date: string, language: Language, style: keyof typeof DATE_STYLES = "medium"): string {
  return new Date(`${date}T00:00:00Z`).toLocaleDateString(LOCALES[language], {
    ...DATE_STYLES[style],
    timeZone: "UTC",
  });
}

type Instant = string | number | Date;

const CLOCK = { hour: "2-digit", minute: "2-digit", hourCycle: "h23" } as const;

/** 21:05. A server page passes the club's time zone; with none it is the device's. */
export function formatTime(at: Instant, language: Language, timeZone?: string): string {
  return new Date(at).toLocaleTimeString(LOCALES[language], { ...CLOCK, timeZone });
}

export function formatDateTime(at: Instant, language: Language, timeZone?: string): string {
  return new Date(at).toLocaleString(LOCALES[language], { ...DATE_STYLES.medium, ...CLOCK, timeZone });
}

/** With no starting coins a pile is a gain or a loss, and so carries a sign. */
export function formatPile(pile: number, { start }: { readonly start: number }): string {
  return start === 0 ? formatSigned(pile) : formatNumber(pile);
}
