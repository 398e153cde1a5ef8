import { useCallback } from "react";
import { useLanguage } from "@/components/ui/preferences";
import { playerName } from "@/lib/i18n/player-name";
import type { Live } from "@/components/live/use-live";

export type NameOf = (playerId: string) => string;

export function useNameOf({ names }: Pick<Live, "names">): NameOf {
  const language = useLanguage();
  return useCallback((playerId) => playerName(names, playerId, language), [names, language]);
}
