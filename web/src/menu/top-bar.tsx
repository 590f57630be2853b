import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { IconButton } from "../components/icon";
import { Name } from "../components/name";
import { partOnDemand } from "../components/on-demand";
import { useTable } from "../table/context";
import { memberOf } from "../table/members";
import { t } from "../words";

const Menu = partOnDemand(async () => (await import("./menu")).Menu);

export function TopBar({ title }: { title: ComponentChildren }): JSX.Element {
  const { table } = useTable();
  const own = memberOf(table, table.you);
  const { Reference } = table.kind;
  const [open, setOpen] = useState(false);
  return (
    <header class="top-bar">
      <h1>{title}</h1>
      {Reference && table.view ? <Reference /> : own && <Name>{own.name}</Name>}
      <IconButton icon="menu" label={t("menu")} onClick={() => setOpen(true)} />
      {open && <Menu onClose={() => setOpen(false)} />}
    </header>
  );
}
