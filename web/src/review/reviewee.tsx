import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { Face } from "../components/faces/face";
import { Name } from "../components/name";
import { ReadingOf } from "./context";

export function Reviewee({ names, player }: { names: string[]; player: number }): JSX.Element {
  const looks = useContext(ReadingOf).looks[player];
  return (
    <span class="reviewee">
      {looks && <Face of={looks} />}
      <Name>{names[player]}</Name>
    </span>
  );
}
