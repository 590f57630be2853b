import type { JSX } from "preact";
import { Pieces } from "../../components/pieces/set";
import { useFit } from "../../hooks/fit";
import { t } from "../../words";
import { resultWords } from "../../words/turn";
import type { Reveal } from "./queue";

export function Lifted({ reveal, least }: { reveal: Reveal; least: number }): JSX.Element {
  const box = useFit(least);
  const { table, showdown } = reveal;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to scroll it
    <section ref={box} class="felt lifting" aria-label={t("showdown")} tabIndex={0}>
      {typeof table.view?.winner === "number" && (
        <p class="turn urgent counted">{resultWords(table)}</p>
      )}
      <Pieces.Provider value={table.kind.pieces(table.rules)}>
        <table.kind.Showdown table={table} showdown={showdown} />
      </Pieces.Provider>
    </section>
  );
}
