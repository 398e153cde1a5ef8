import type { SqlDriverAdapterFactory } from "@prisma/client/runtime/client";

/** What the embedded database needs done for it, since it has no background processes. */
export interface Upkeep {
  readonly folder: string;
  /** Reclaims dead rows, refreshes the planner's statistics and shortens the write-ahead log. */
  tidy(): Promise<void>;
  /** Writes a backup if anything changed since this process's last one, drops old ones, and gives the file. */
  backUp(): Promise<string | null>;
}

/** An open, migrated Postgres of either kind. */
export interface Connection {
  readonly kind: "embedded" | "server";
  readonly adapter: SqlDriverAdapterFactory;
  readonly upkeep: Upkeep | null;
  /** The other instances on the same database. The embedded one has none. */
  readonly peers: {
    tell(clubId: string): void;
    hear(onChange: (clubId: string) => void): void;
  } | null;
  close(): Promise<void>;
}
