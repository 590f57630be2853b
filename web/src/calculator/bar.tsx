import "./calculator.css";
import type { JSX } from "preact";
import { percent } from "../words/numbers";

export function Bar({ chance }: { chance: number }): JSX.Element {
  return (
    <span class="bar" style={{ "--share": chance }}>
      <b>{percent(chance)}</b>
    </span>
  );
}
