import type { ReactNode } from "react";
import { cx } from "./cx";

const TONES = {
  neutral: "bg-sunken text-muted",
  success: "bg-accent-soft text-accent",
  warning: "bg-warning-soft text-warning",
  error: "bg-danger-soft text-danger",
  lacquer: "bg-lacquer text-on-lacquer",
};

interface BadgeProps {
  readonly tone?: keyof typeof TONES;
  readonly className?: string;
  readonly children: ReactNode;
}

export function Badge({ tone = "neutral", className, children }: BadgeProps): ReactNode {
  const shape = "inline-flex items-center gap-1 rounded-full px-2 py-0.5 align-middle font-sans text-xs font-semibold";
  return <span className={cx(shape, TONES[tone], className)}>{children}</span>;
}
