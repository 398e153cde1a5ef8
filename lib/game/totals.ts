export function add(totals: Map<string, number>, party: string, coins: number): void {
  totals.set(party, (totals.get(party) ?? 0) + coins);
}
