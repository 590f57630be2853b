import "./handicap.css";
import type { JSX } from "preact";
import { Select } from "../components/fields";
import type { Table } from "../games/kind";
import type { MemberView } from "../generated/protocol";
import { useTable } from "../table/context";
import { isolated, t } from "../words";

const STAKES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

export function handicapWords({ kind, rules }: Table, { handicap }: MemberView): string {
  const stake = handicap && t(kind.stake(rules).words, { count: handicap });
  return stake ? t("handicap.of", { stake }) : "";
}

/** The host evens a table out, by what each player starts with. */
export function Handicaps(): JSX.Element {
  const { session, table } = useTable();
  const { usual, words } = table.kind.stake(table.rules);
  const inWords = (count: number): string => t(words, { count });
  return (
    <details class="handicaps">
      <summary>{t("handicap")}</summary>
      <small>{t("handicap.about", { stake: inWords(usual) })}</small>
      {table.players.map(({ id, name, handicap }) => (
        <Select
          key={id}
          label={isolated(name)}
          value={handicap ?? usual}
          among={STAKES.map((count) => [count, inWords(count)])}
          onChange={(stake) => session.send({ type: "handicap", member: id, stake })}
        />
      ))}
    </details>
  );
}
