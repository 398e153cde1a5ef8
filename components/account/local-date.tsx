"use client";

import type { ReactNode } from "react";
import { useLanguage } from "@/components/ui/preferences";
import { formatDateTime } from "@/lib/i18n/format";
import { useIsHydrated } from "./action-form";

interface LocalDateProps {
  readonly at: string;
  readonly say: (when: string) => string;
}

/** A sentence with a moment in the device's time zone, which the server does not know and so leaves blank. */
export function LocalDate({ at, say }: LocalDateProps): ReactNode {
  const language = useLanguage();
  return useIsHydrated() ? say(formatDateTime(at, language)) : "\u00a0";
}
