"use client";

import type { ReactNode } from "react";

interface ToggleProps {
  readonly label: ReactNode;
  readonly hint?: ReactNode;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function Toggle({ label, hint, checked, onChange }: ToggleProps): ReactNode {
  return (
    <label className="relative flex min-h-tap items-center justify-between gap-3">
      <span className="min-w-0">
        <span className="block font-medium">{label}</span>
        {hint && <span className="block text-sm text-muted">{hint}</span>}
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
        className="peer absolute inset-0 z-1 size-full appearance-none rounded-lg cursor-pointer"
      />
      <span className="h-[30px] w-[52px] shrink-0 rounded-full border-2 border-edge bg-sunken p-[3px] peer-checked:border-accent peer-checked:bg-accent before:block before:size-[20px] before:rounded-full before:bg-edge before:transition-transform peer-checked:before:translate-x-[22px] peer-checked:before:bg-on-accent" />
    </label>
  );
}
