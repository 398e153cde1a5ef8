import type { CoinValue } from "./club";

/** Nobody in Taiwan hands over cents, although the standard gives the currency two decimals. */
const WHOLE_UNITS_ONLY = ["TWD"];

export function decimalsOf(currency: string): number {
  if (WHOLE_UNITS_ONLY.includes(currency)) return 0;
  return new Intl.NumberFormat("en", { style: "currency", currency }).resolvedOptions().maximumFractionDigits ?? 2;
}

/**
 * A transfer in the currency's smallest unit, rounded half up. Only transfers are ever turned into cash, never
 * balances: one person hands over just what another takes, so rounding cannot leave a cent that nobody owes.
 */
export function cashOf(coins: number, value: CoinValue): number {
  const exact = BigInt(coins) * BigInt(value.amount) * 10n ** BigInt(decimalsOf(value.currency));
  const per = BigInt(value.coins);
  return Number((2n * exact + per) / (2n * per));
}
