import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { cx } from "./cx";

const TONES = {
  info: { Icon: Info, box: "bg-sunken", icon: "text-muted" },
  success: { Icon: CircleCheck, box: "bg-accent-soft", icon: "text-accent" },
  warning: { Icon: TriangleAlert, box: "bg-warning-soft", icon: "text-warning" },
  error: { Icon: CircleAlert, box: "bg-danger-soft", icon: "text-danger" },
};

interface NoticeProps {
  readonly tone?: keyof typeof TONES;
  readonly title?: ReactNode;
  /** What to do next: a button or two. */
  readonly action?: ReactNode;
  readonly className?: string;
  readonly children?: ReactNode;
}

export function Notice({ tone = "info", title, action, className, children }: NoticeProps): ReactNode {
  const { Icon, box, icon } = TONES[tone];
  return (
    <div
      role={tone === "error" ? "alert" : "status"}
      className={cx("flex gap-[10px] rounded-xl p-[12px] text-ink", box, className)}
    >
      <Icon size={22} className={cx("shrink-0", icon)} />
      <div className="min-w-0 grow text-sm">
        {title !== undefined && <p className="font-bold">{title}</p>}
        {children}
        {action !== undefined && <div className="mt-2 flex flex-wrap gap-2">{action}</div>}
      </div>
    </div>
  );
}
