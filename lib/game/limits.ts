/** Each is far above real use: a long game has 40 hands. */
export const GAME_LIMITS = {
  eventsInGame: 10_000,
  typedTai: 1_000_000,
  tickedPatterns: 100,
  multiplier: 1_000,
  kongsInHand: 20,
  discards: 144,
  streak: 1_000,
  transferCoins: 1_000_000_000_000,
  /** Keeps a season's sums exact in a double. */
  balance: 1_000_000_000_000,
  noteLength: 1_000,
  photoBytes: 300_000,
} as const;
