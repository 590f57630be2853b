import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../words";

/** A phone on plain HTTP has no clipboard API, but it can still copy a selection. */
function copy(text: string, button: HTMLElement): boolean {
  const field = document.createElement("textarea");
  field.className = "unseen";
  field.readOnly = true;
  field.value = text;
  button.after(field);
  field.select();
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  field.remove();
  button.focus();
  return copied;
}

export function CopyButton({ text, label }: { text: string; label: string }): JSX.Element {
  const [copied, setCopied] = useState<boolean | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => copied && setCopied(null), 2000);
    return () => clearTimeout(timer);
  }, [copied]);
  if (copied === false) return <span class="link">{text}</span>;
  return (
    <button
      type="button"
      aria-live="polite"
      onClick={(event) => setCopied(copy(text, event.currentTarget))}
    >
      {copied ? t("copied") : label}
    </button>
  );
}
