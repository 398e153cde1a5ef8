import type { ReactNode } from "react";
import { cx } from "./cx";

interface CardProps {
  readonly title?: ReactNode;
  readonly action?: ReactNode;
  /** No padding round the children, for a table or a list of rows. */
  readonly flush?: boolean;
  readonly className?: string;
  readonly children: ReactNode;
}

export function Card({ title, action, flush = false, className, children }: CardProps): ReactNode {
  return (
    <section
      className={cx(
        "flex min-w-0 flex-col rounded-2xl border bg-surface shadow-card print:shadow-none",
        flush ? "overflow-hidden" : "gap-3 p-[16px]",
        className,
      )}
    >
      {title !== undefined && (
        <div className={cx("flex flex-wrap items-center justify-between gap-x-3", flush && "px-[16px] pt-3 pb-2")}>
          <h2 className="min-w-0 font-display text-lg font-bold">{title}</h2>
          {action}
        </div>
      )}
      {children}
    </section>
  );
}
