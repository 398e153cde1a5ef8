import type { Live } from "@/components/live/use-live";
import type { Habits } from "@/lib/club/habits";
import type { PricedGame } from "@/lib/club/tables";

/** The game on screen, as every part of the table needs it. */
export interface AtTable extends PricedGame {
  readonly live: Live;
  readonly habits: Habits;
}

export interface TableSheetProps {
  readonly at: AtTable;
  readonly onClose: () => void;
}
