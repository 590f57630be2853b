import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { IconButton } from "../components/icon";
import { Name } from "../components/name";
import { useTable } from "../table/context";
import { memberOf } from "../table/members";
import { t } from "../words";
import { Menu } from "./menu";

export function TopBar({ title }: { title: ComponentChildren }): JSX.Element {
  const { table } = useTable();
  const own = memberOf(table, table.you);
  const [open, setOpen] = useState(false);
  return (
    <header class="top-bar">
      <h1>{title}</h1>
      {own && <Name>{own.name}</Name>}
      <IconButton icon="menu" label={t("menu")} onClick={() => setOpen(true)} />
      {open && <Menu onClose={() => setOpen(false)} />}
    </header>
  );
}
