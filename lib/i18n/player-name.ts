import { defineWords, type Language } from "./language";

const words = defineWords({ erased: "Former player" }, { erased: "已移除的玩家" });

/** A player who was erased has no name, and keeps their place in every table. */
export function playerName(names: ReadonlyMap<string, string>, playerId: string, language: Language): string {
  return names.get(playerId) ?? words[language].erased;
}
