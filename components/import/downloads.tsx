"use client";

import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { buttonClass } from "@/components/ui/button";
import { Disclosure } from "@/components/ui/disclosure";
import { useWords } from "@/components/ui/preferences";
import type { ScopeQuery } from "@/lib/club/standings/scope";
import { exportWords } from "@/lib/i18n/exports";
import { clubApi } from "@/lib/sync/api";

const FORMATS = { xlsx: "Excel", csv: "CSV" };

interface DownloadsProps {
  readonly clubId: string;
  readonly query: ScopeQuery;
}

export function Downloads({ clubId, query }: DownloadsProps): ReactNode {
  const words = useWords(exportWords);
  const search = new URLSearchParams(Object.entries(query).filter(([, value]) => value !== undefined));
  const tables = { leaderboard: words.standings, hands: words.hands };
  return (
    <Disclosure summary={words.download}>
      {Object.entries(tables).map(([table, label]) => (
        <div key={table} className="flex flex-wrap items-center gap-2">
          <span className="min-w-24 font-medium">{label}</span>
          {Object.entries(FORMATS).map(([format, name]) => (
            // With no `download` attribute, a refusal shows its reason instead of failing as a download.
            <a
              key={format}
              href={clubApi(clubId, `${table}.${format}?${search}`)}
              aria-label={`${label}: ${name}`}
              className={buttonClass({ size: "small" })}
            >
              <Download size={18} />
              {name}
            </a>
          ))}
        </div>
      ))}
    </Disclosure>
  );
}
