import { ok, refuse, type Result } from "@/lib/result";
import type { Book } from "./book";
import type { NightEventBody } from "./night";
import type { NightCommand } from "./night-commands";
import type { Refusal } from "./refusal";

export function decideNight(book: Book, command: NightCommand): Result<NightEventBody, Refusal> {
  const night = book.nights.get(command.night);
  if (!night || night.gameIds.length === 0) return refuse({ code: "unknown-night", id: command.night });
  switch (command.type) {
    case "close-night":
      return night.closed ? refuse({ code: "night-closed" }) : ok({ type: "night-closed", night: night.date });
    case "reopen-night":
      return night.closed ? ok({ type: "night-reopened", night: night.date }) : refuse({ code: "night-open" });
  }
}
