import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../words";

/** Everything outside the last of these is dimmed, and cannot be tapped or read out. */
export const openSheets = signal<HTMLElement[]>([]);

interface Props {
  title: string;
  closer?: string;
  /** What applies the sheet's work. With it, closing is to cancel, and a stray tap does not. */
  action?: { label: string; onClick: () => void };
  onClose: () => void;
  children: ComponentChildren;
}

/** A panel over the screen. It closes from the bottom, where the thumb is, or by a tap outside. */
export function Sheet({ title, closer, action, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    if (!element) return;
    element.showModal();
    openSheets.value = [...openSheets.peek(), element];
    element.addEventListener("click", (event) => {
      if (event.target === element && !action) element.close();
    });
    return () => {
      openSheets.value = openSheets.peek().filter((other) => other !== element);
    };
  }, []);
  return (
    <dialog class="sheet" ref={dialog} aria-labelledby={heading} onClose={onClose}>
      {/* The focus starts here, because WebKit rings whatever gets it, even after a tap. */}
      <h2 id={heading} tabIndex={-1} autofocus>
        {title}
      </h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to scroll it */}
      <div class="sheet-body" tabIndex={0}>
        {children}
      </div>
      <div class="sheet-foot">
        <button type="button" onClick={() => dialog.current?.close()}>
          {closer ?? t(action ? "cancel" : "close")}
        </button>
        {action && (
          <button type="button" class="primary" onClick={action.onClick}>
            {action.label}
          </button>
        )}
      </div>
    </dialog>
  );
}

interface ConfirmProps {
  label: string;
  question: string;
  onConfirm: () => void;
}

/** A button for what cannot be undone. */
export function Confirm({ label, question, onConfirm }: ConfirmProps): JSX.Element {
  const [asking, setAsking] = useState(false);
  const confirm = (): void => {
    setAsking(false);
    onConfirm();
  };
  return (
    <>
      <button type="button" onClick={() => setAsking(true)}>
        {label}
      </button>
      {asking && (
        <Sheet title={label} closer={t("cancel")} onClose={() => setAsking(false)}>
          <p>{question}</p>
          <button type="button" class="danger" onClick={confirm}>
            {t("confirm")}
          </button>
        </Sheet>
      )}
    </>
  );
}
