import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { IconButton } from "../components/icon";
import { t } from "../words";
import { Menu } from "./menu";

export function TopBar({ title }: { title: ComponentChildren }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <header class="top-bar">
      <h1>{title}</h1>
      <IconButton icon="menu" label={t("menu")} onClick={() => setOpen(true)} />
      {open && <Menu onClose={() => setOpen(false)} />}
    </header>
  );
}
