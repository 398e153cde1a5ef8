import type { ReactNode } from "react";

/** A table that scrolls sideways within its card. Cells with the class `figure` align right. */
export function Table({ label, children }: { readonly label: string; readonly children: ReactNode }): ReactNode {
  return (
    <div role="group" aria-label={label} tabIndex={0} className="relative overflow-x-auto -outline-offset-3">
      <table aria-label={label} className="ledger">
        {children}
      </table>
    </div>
  );
}
