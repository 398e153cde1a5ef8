"use client";

import { useId, type ReactNode } from "react";

interface SegmentedProps<Value> {
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly options: readonly { readonly value: Value; readonly label: ReactNode; readonly disabled?: boolean }[];
  readonly value: Value | undefined;
  readonly onChange: (value: Value) => void;
}

/** One of a few choices, all in view. They are radio buttons. */
export function Segmented<Value extends string | number | boolean | null>(props: SegmentedProps<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className="min-w-0">
      <legend className={props.hideLabel ? "sr-only" : "mb-1 text-sm font-semibold"}>{props.label}</legend>
      <div className="flex flex-wrap gap-px overflow-hidden rounded-xl border border-edge bg-line">
        {props.options.map((option) => (
          <label
            key={String(option.value)}
            className="relative flex min-h-tap min-w-tap flex-auto items-center justify-center gap-1.5 bg-surface px-2 py-1 text-center leading-tight font-semibold has-checked:bg-accent has-checked:text-on-accent has-disabled:text-ink/40"
          >
            <input
              type="radio"
              name={name}
              checked={option.value === props.value}
              disabled={option.disabled}
              onChange={() => props.onChange(option.value)}
              className="absolute inset-0 size-full appearance-none rounded-xl -outline-offset-[5px] checked:outline-on-accent enabled:cursor-pointer"
            />
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
