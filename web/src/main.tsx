// First, so that the games' own styles follow it.
import "./styles/all.css";
import type { JSX } from "preact";
import { ignoreStrayTaps } from "./browser/double-tap";
import { keepFocus } from "./browser/focus";
import { path } from "./browser/navigation";
import { keepForOffline } from "./browser/offline";
import { renderTranslatable } from "./browser/translation";
import { withClubParts } from "./club/fetching";
import { onDemand, partOnDemand } from "./components/on-demand";
import { ByRules } from "./screens/by-rules";
import { Home } from "./screens/home";
import { OwnScreen } from "./screens/own";
import { TableScreen } from "./screens/table";
import { TableFrame } from "./table/frame";
import { firstWords } from "./words";

const ReviewScreen = onDemand(
  "review",
  async () => (await import("./screens/review")).ReviewScreen,
);
const ClubScreens = onDemand(
  "club",
  async () => (await withClubParts(import("./club/screens"))).ClubScreens,
);
const OwnGames = onDemand("past-games", async () => (await import("./past/own-games")).OwnGames);
const PuzzleScreen = onDemand(
  "puzzles",
  async () => (await import("./puzzles/screen")).PuzzleScreen,
);
const BigScreen = partOnDemand(async () => (await import("./screens/big-screen")).BigScreen);

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

function App(): JSX.Element {
  const [, first, code, screen] = path.value.split("/");
  if (first === "guide") return <ByRules screen="Guide" />;
  if (first === "cup") return <ByRules screen="CupMode" />;
  if (first === "games") return <OwnGames />;
  if (first === "puzzles") return <PuzzleScreen />;
  if (first === "g" && code) return <ReviewScreen key={code} game={decoded(code)} />;
  if (first === "c" || first === "clubs") return <ClubScreens />;
  if (!first || first === "bots") return <Home key={first} botsAtOnce={first === "bots"} />;
  if (first !== "t" || !code) return <OwnScreen />;
  return (
    <TableFrame key={path.value} code={decoded(code)} watchOnly={screen === "screen"}>
      {screen === "screen" ? <BigScreen /> : <TableScreen />}
    </TableFrame>
  );
}

ignoreStrayTaps();
keepFocus();
keepForOffline();
firstWords.then(() =>
  renderTranslatable(() => <App />, document.getElementById("app") ?? document.body),
);

// A secret link to the table that is already open changes only what follows the `#`.
addEventListener("hashchange", () => location.reload());
