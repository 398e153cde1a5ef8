"use client";

import { X } from "lucide-react";
import { useId, useLayoutEffect, useRef, type ReactNode } from "react";
import { commonWords } from "@/lib/i18n/common";
import { Button } from "./button";
import { cx } from "./cx";
import { useWords } from "./preferences";

interface SheetProps {
  readonly open?: boolean;
  readonly onClose: () => void;
  readonly title: ReactNode;
  /** Stays in view under the part that scrolls. */
  readonly footer?: ReactNode;
  /** Takes a phone's whole screen, so that nothing moves under the thumb as its content changes. */
  readonly full?: boolean;
  /** It holds something that was entered, so a stray tap outside does not close it. */
  readonly guarded?: boolean;
  readonly children: ReactNode;
}

/** A modal dialog: it rises from the bottom of a phone, and sits in the middle of a laptop. */
export function Sheet({ open = true, ...rest }: SheetProps): ReactNode {
  return open ? <OpenSheet {...rest} /> : null;
}

function OpenSheet({ onClose, title, footer, full, guarded, children }: Omit<SheetProps, "open">): ReactNode {
  const words = useWords(commonWords);
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing before removal hands the focus back to whatever opened it.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      // `close` comes a task after Escape, by when the next key may have opened the sheet again.
      onCancel={(event) => {
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose();
      }}
      onClose={(event) => {
        if (event.target === event.currentTarget && !event.currentTarget.open) onClose();
      }}
      onPointerDown={(event) => {
        if (event.target === event.currentTarget && !full && !guarded) onClose();
      }}
      className={cx(
        "sheet mx-auto mt-auto mb-0 w-full max-w-none flex-col overflow-hidden bg-page text-left text-base font-normal text-ink shadow-2xl",
        "backdrop:bg-black/60 open:flex sm:my-auto sm:max-h-[94dvh] sm:max-w-lg sm:rounded-3xl sm:border",
        full ? "h-dvh max-h-none sm:h-[54rem]" : "max-h-[94dvh] rounded-t-3xl border-t",
      )}
    >
      <div className="flex items-center justify-between gap-2 py-1.5 pr-[6px] pl-[16px]">
        <h2 id={titleId} tabIndex={-1} className="min-w-0 font-display text-xl font-bold">
          {title}
        </h2>
        <Button variant="quiet" size="icon" aria-label={words.close} onClick={onClose}>
          <X />
        </Button>
      </div>
      <div className="relative flex min-h-0 grow flex-col gap-3 overflow-y-auto overscroll-contain px-[16px] pt-1 pb-4 *:shrink-0">
        {children}
      </div>
      {footer !== undefined && (
        <div className="flex flex-col gap-2 border-t bg-surface px-[16px] pt-[10px] pb-[max(12px,env(safe-area-inset-bottom))]">
          {footer}
        </div>
      )}
    </dialog>
  );
}
