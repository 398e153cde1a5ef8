import type { ReactNode } from "react";
import type { Live } from "@/components/live/use-live";
import { SaveStatus } from "@/components/table/save-status";

/** These pages have no bar that always says whether all is saved, so they say it only while it is not. */
export function SendingNotice({ live }: { readonly live: Live }): ReactNode {
  return (
    live.unsent > 0 && (
      <div className="felt fixed top-2 right-2 z-10 rounded-full px-3 shadow-card">
        <SaveStatus live={live} />
      </div>
    )
  );
}
