import type { GameEvent } from "@/lib/game/events";
import { stampOf, type Stamp } from "@/lib/game/game";

/** A night needs no opening: it is there once a game names its date. */
export interface Night {
  readonly date: string;
  /** The games that count, in the order that they were started. */
  readonly gameIds: readonly string[];
  readonly closed: Stamp | null;
}

export type NightEventBody = { readonly night: string } & { readonly type: "night-closed" | "night-reopened" };

export function emptyNight(date: string): Night {
  return { date, gameIds: [], closed: null };
}

export function evolveNight(night: Night, event: (NightEventBody & Stamp) | GameEvent): Night {
  switch (event.type) {
    case "night-closed":
      return { ...night, closed: stampOf(event) };
    case "night-reopened":
      return { ...night, closed: null };
    case "game-started":
      return withGame(night, event.gameId);
    case "game-resolved":
      return event.choice === "both" ? withGame(night, event.gameId) : night;
    default:
      return night;
  }
}

/** One more game opens a closed night again. */
function withGame(night: Night, gameId: string): Night {
  return { ...night, gameIds: [...night.gameIds, gameId], closed: null };
}
