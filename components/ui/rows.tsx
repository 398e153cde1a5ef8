import { ChevronRight } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";

/** A list of `LinkRow`s, for a flush card. */
export function Rows({ children }: { readonly children: ReactNode }): ReactNode {
  return <ul className="divide-y">{children}</ul>;
}

interface LinkRowProps {
  readonly href: string;
  readonly title: ReactNode;
  readonly detail?: ReactNode;
  readonly icon?: ReactNode;
  readonly trailing?: ReactNode;
}

export function LinkRow({ href, title, detail, icon, trailing }: LinkRowProps): ReactNode {
  return (
    <li>
      <Link
        href={href}
        prefetch={false}
        className="flex min-h-[56px] items-center gap-[12px] py-2 pr-[10px] pl-[16px] -outline-offset-3 hover:bg-sunken"
      >
        {icon !== undefined && (
          <span className="grid size-[40px] shrink-0 place-items-center rounded-xl bg-accent-soft text-accent">
            {icon}
          </span>
        )}
        <span className="min-w-0 grow">
          <span className="block font-semibold">{title}</span>
          {detail !== undefined && <span className="block text-sm text-muted">{detail}</span>}
        </span>
        {trailing}
        <ChevronRight size={20} className="shrink-0 text-muted" />
      </Link>
    </li>
  );
}
