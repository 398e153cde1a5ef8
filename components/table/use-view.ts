import { useSearchParams } from "next/navigation";
import { useCallback, useState } from "react";

/** What the table shows: a game, or the form for the next one or for another table. With neither, it chooses. */
export interface View {
  readonly gameId?: string;
  readonly setsUp?: "next" | "new";
}

export type Go = (view: View) => void;

/** The view is kept in the address for a reload, but never through the router, which may want the server. */
export function useView(): [View, Go] {
  const query = useSearchParams();
  const [view, setView] = useState<View>(() => ({
    gameId: query.get("game") ?? undefined,
    setsUp: query.has("new") ? "new" : undefined,
  }));
  const go = useCallback<Go>((next) => {
    setView(next);
    // The router lets pass an entry that carries its own state.
    history.replaceState(history.state, "", next.gameId ? `?game=${encodeURIComponent(next.gameId)}` : "?new");
  }, []);
  return [view, go];
}
