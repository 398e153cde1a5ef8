import type { ComponentProps, ReactNode } from "react";
import { cx } from "./cx";

/** A button that stays down while it is chosen. */
export function Chip({ pressed, className, ...rest }: { pressed: boolean } & ComponentProps<"button">): ReactNode {
  return (
    <button
      type="button"
      aria-pressed={pressed}
      className={cx(
        "inline-flex min-h-tap min-w-tap items-center justify-center gap-1.5 rounded-xl border px-[10px] py-1 leading-tight font-semibold select-none disabled:opacity-45",
        pressed ? "border-accent bg-accent text-on-accent" : "border-edge bg-surface text-ink hover:bg-sunken",
        className,
      )}
      {...rest}
    />
  );
}
