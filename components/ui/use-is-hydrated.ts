import { useSyncExternalStore } from "react";

/** On slow Wi-Fi a page shows before its script runs, and a tap in that time would be lost. */
export function useIsHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}

function neverChanges(): () => void {
  return () => undefined;
}
