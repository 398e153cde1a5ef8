"use client";

import { Minus, Plus } from "lucide-react";
import { useId, useState, type ReactNode } from "react";
import { commonWords } from "@/lib/i18n/common";
import { Button } from "./button";
import { useWords } from "./preferences";

interface StepperProps {
  readonly label: string;
  readonly hint?: ReactNode;
  readonly value: number;
  readonly min?: number;
  readonly max: number;
  readonly step?: number;
  readonly onChange: (value: number) => void;
}

/** A whole number from `min` (0 or more) to `max`, stepped or typed. */
export function Stepper({ label, hint, value, min = 0, max, step = 1, onChange }: StepperProps): ReactNode {
  const words = useWords(commonWords);
  const id = useId();
  // What is being typed may be empty or too small on its way to a number in range.
  const [typing, setTyping] = useState<string | null>(null);
  const change = (next: number): void => onChange(Math.min(max, Math.max(min, next)));
  const stepBy = (amount: number): void => {
    setTyping(null);
    change(value + amount);
  };
  const type = (text: string): void => {
    const digits = text.normalize("NFKC");
    if (!/^\d*$/.test(digits)) return;
    setTyping(Number(digits) > max ? null : digits);
    change(Number(digits));
  };
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
      <div className={`min-w-0 grow ${hint ? "basis-32" : "basis-24"}`}>
        <label htmlFor={id} className="font-medium">
          {label}
        </label>
        {hint && <div className="text-sm text-muted">{hint}</div>}
      </div>
      <div className="flex items-center gap-1">
        <Button size="icon" aria-label={words.less(label)} disabled={value <= min} onClick={() => stepBy(-step)}>
          <Minus size={20} />
        </Button>
        <input
          id={id}
          inputMode="numeric"
          autoComplete="off"
          value={typing ?? value}
          onChange={(event) => type(event.target.value)}
          onFocus={(event) => event.target.select()}
          onBlur={() => setTyping(null)}
          className={`control min-h-tap px-1 py-0 text-center font-semibold tabular-nums ${max > 9999 ? "w-[5.5em]" : "w-[3.5em]"}`}
        />
        <Button size="icon" aria-label={words.more(label)} disabled={value >= max} onClick={() => stepBy(step)}>
          <Plus size={20} />
        </Button>
      </div>
    </div>
  );
}
