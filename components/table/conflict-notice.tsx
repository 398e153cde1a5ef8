import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useWords } from "@/components/ui/preferences";
import { savingWords } from "@/lib/i18n/saving";
import type { AtTable } from "./at-table";
import { ConflictVersions, useConflictTitle } from "./conflict-versions";
import type { Conflict } from "./conflicts";

interface ConflictNoticeProps {
  readonly at: AtTable;
  readonly conflict: Conflict;
  /** Left out for those who only watch. */
  readonly onDecide?: () => void;
}

export function ConflictNotice({ at, conflict, onDecide }: ConflictNoticeProps): ReactNode {
  const words = useWords(savingWords);
  const action = onDecide && (
    <Button size="small" onClick={onDecide}>
      {words.decide}
    </Button>
  );
  return (
    <Notice tone="warning" title={useConflictTitle(conflict)} action={action}>
      <ConflictVersions at={at} conflict={conflict} />
    </Notice>
  );
}
