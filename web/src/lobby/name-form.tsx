import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Sheet } from "../components/sheet";
import { myName } from "../preferences";
import { useTable } from "../table/context";
import { memberOf } from "../table/members";
import { tokenAt } from "../table/tokens/kept";
import { t } from "../words";

interface Props {
  name: string;
  onInput: (name: string) => void;
  onSubmit: () => void;
  children?: ComponentChildren;
}

export function NameForm({ name, onInput, onSubmit, children }: Props): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (!name) field.current?.focus();
  }, []);
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  return (
    <form class="stack" onSubmit={submit}>
      <label for="name">{t("your-name")}</label>
      <input
        id="name"
        ref={field}
        type="text"
        dir="auto"
        autocomplete="nickname"
        enterkeyhint="go"
        value={name}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      {children}
    </form>
  );
}

export function RenameSheet({ onClose }: { onClose: () => void }): JSX.Element {
  const { session, table } = useTable();
  const [name, setName] = useState(memberOf(table, table.you)?.name ?? "");
  const rename = (): void =>
    session.send({ type: "rename", name }, () => {
      if (!tokenAt(table.code)?.borrowed) myName.value = name.trim();
      onClose();
    });
  return (
    <Sheet title={t("rename")} action={{ label: t("done"), onClick: rename }} onClose={onClose}>
      <NameForm name={name} onInput={setName} onSubmit={rename} />
    </Sheet>
  );
}
