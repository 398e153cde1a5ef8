import { ChevronDown } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

/** What most people need not see, one tap away. */
export function Disclosure({
  summary,
  children,
  ...rest
}: { summary: ReactNode } & ComponentProps<"details">): ReactNode {
  return (
    <details {...rest}>
      <summary className="flex min-h-tap list-none items-center gap-1.5 rounded-lg font-semibold text-accent [&::-webkit-details-marker]:hidden">
        <ChevronDown size={20} className="shrink-0 transition-transform [[open]>summary>&]:rotate-180" />
        {summary}
      </summary>
      <div className="flex flex-col gap-3 pt-1">{children}</div>
    </details>
  );
}
