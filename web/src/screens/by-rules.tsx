// Every game has a guide and a cup. They share two addresses, whose query names the rules.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { go, query } from "../browser/navigation";
import { fetchPartAhead } from "../components/on-demand";
import { PageBar } from "../components/page-bar";
import { FORMATS, fetchedKinds, fetchKind, kindOf } from "../games/kinds";
import { useAnswer } from "../hooks/answer";
import { GamePicker } from "../rules/game-picker";
import { presetRules } from "../rules/presets";
import { cupPath, guidePath, linkedRules } from "../rules/sharing";
import { t } from "../words";

const SCREENS = {
  Guide: { title: "guide", pathOf: guidePath },
  CupMode: { title: "cup-mode", pathOf: cupPath },
};

export function ByRules({ screen }: { screen: keyof typeof SCREENS }): JSX.Element {
  const house = linkedRules(query.value)?.house ?? presetRules("");
  const { format } = house.kind;
  const { status } = useAnswer(() => fetchKind(format), [format]);
  // A cup is for where there is no network, and the game may be changed there too.
  useEffect(() => {
    if (screen !== "CupMode") return;
    for (const kind of fetchedKinds.peek()) fetchPartAhead(kind.CupMode);
    Promise.allSettled(FORMATS.map(fetchKind));
  }, [screen]);
  const { title, pathOf } = SCREENS[screen];
  const picker = <GamePicker house={house} onChange={(next) => go(pathOf(next), "replaceState")} />;
  const Screen = kindOf(format)?.[screen];
  if (Screen) return <Screen house={house} picker={picker} />;
  return (
    <div class="manual">
      <PageBar>{t(title)}</PageBar>
      <main class="page">
        {picker}
        {status}
      </main>
    </div>
  );
}
