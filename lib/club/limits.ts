export const CLUB_LIMITS = {
  nameLength: 60,
  players: 10_000,
  seasons: 1_000,
  savedRules: 50,
  qualifyingGames: 10_000,
} as const;
