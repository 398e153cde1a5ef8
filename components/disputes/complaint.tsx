import type { ReactNode } from "react";
import type { Live } from "@/components/live/use-live";
import { useNameOf } from "@/components/table/use-name-of";
import { useWords } from "@/components/ui/preferences";
import type { Dispute } from "@/lib/game/game";
import { disputeWords } from "@/lib/i18n/disputes";
import { clubApi } from "@/lib/sync/api";

/** Who raised a dispute, with their note and their photo. */
export function Complaint({ live, dispute }: { readonly live: Live; readonly dispute: Dispute }): ReactNode {
  const words = useWords(disputeWords);
  const nameOf = useNameOf(live);
  const note = live.notes.get(dispute.opened.commandId);
  const photo = clubApi(live.book.club.id, `photos/${dispute.id}`);
  return (
    <div className="flex flex-col gap-2">
      <p className="whitespace-pre-line">
        <strong className="block">{words.raised(dispute.raisedBy && nameOf(dispute.raisedBy))}</strong>
        {note}
      </p>
      {dispute.hasPhoto && dispute.opened.seq <= live.seq && (
        <a href={photo} target="_blank" className="self-start has-[img[hidden]]:hidden">
          {/* It is gone once its owner is erased, and out of reach while the server is. */}
          <img
            src={photo}
            alt={words.photo}
            className="max-h-56 rounded-xl"
            onError={(event) => (event.currentTarget.hidden = true)}
          />
        </a>
      )}
    </div>
  );
}
