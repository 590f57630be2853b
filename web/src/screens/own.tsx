import type { JSX } from "preact";
import { path } from "../browser/navigation";
import { FORMATS, fetchedKinds, fetchKind } from "../games/kinds";
import { useAnswer } from "../hooks/answer";
import { Home } from "./home";

/** A screen of some game's own. Only a game knows its paths, so the rest are fetched to ask. */
export function OwnScreen(): JSX.Element {
  const screens = fetchedKinds.value.flatMap((kind) => kind.screens);
  const own = screens.find((each) => each.path === path.value);
  return own ? <own.Screen key={own.path} /> : <Sought />;
}

function Sought(): JSX.Element {
  const { answer, status } = useAnswer(() => Promise.all(FORMATS.map(fetchKind)), []);
  return answer ? <Home /> : <main class="page">{status}</main>;
}
