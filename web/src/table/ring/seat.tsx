import type { ComponentChildren, JSX } from "preact";
import { COLOURS } from "../../components/faces/colours";
import { Face } from "../../components/faces/face";
import { Icon } from "../../components/icon";
import { Lives, type LivesProps } from "../../components/lives";
import { Name } from "../../components/name";
import { Cup } from "../../components/pieces/set";
import type { Table } from "../../games/kind";
import type { MemberView } from "../../generated/protocol";
import { levelName } from "../../lobby/levels";
import { t } from "../../words";
import { memberStatus } from "../members";
import { type Emotion, Mood } from "../notices/reactions";

const STARS: Record<string, string> = { odds: "★", reader: "★★", master: "★★★" };

/** What a game puts at a seat. */
export interface SeatParts {
  out: boolean;
  /** The dice or lives that the player has left, and the same in words. */
  count: number;
  countWords: string;
  counters?: ComponentChildren;
  /** Where players have no cup of their own, what takes the place of it and its count. */
  cup?: ComponentChildren;
  /** In a game for lives. They take the place of the counters. */
  lives?: LivesProps;
  /** Their latest move, where there is room for it. Dice in sight take its place. */
  said?: ComponentChildren;
  dice?: ComponentChildren;
  /** Whether those are an opening roll. */
  rolling?: boolean;
  /** What a showdown did to them. */
  fate?: ComponentChildren;
  /** How a bot takes what has just happened. */
  mood?: Emotion;
  style?: Record<string, string>;
}

interface Props extends SeatParts {
  table: Table;
  player: number;
  onTurn: boolean;
}

export function colourOf(member: MemberView | undefined): Record<string, string> {
  return member ? { "--colour": COLOURS[member.colour] } : {};
}

export function Seat({ table, player, onTurn, out, ...parts }: Props): JSX.Element | null {
  const member = table.players[player];
  if (!member) return null;
  const own = player === table.view?.player;
  const status = member.level ? levelName(member.level) : memberStatus(member);
  return (
    <li
      class={["seat", onTurn && "on-turn", out && "out", own && "mine", parts.rolling && "rolling"]
        .filter(Boolean)
        .join(" ")}
      data-player={player}
      style={{ ...parts.style, ...colourOf(member) }}
      aria-current={onTurn}
    >
      <span class={parts.lives ? "head with-lives" : "head"}>
        <span class="portrait">
          <Face of={member} />
          <Badge member={member} />
          <Mood member={member} usual={parts.mood} />
        </span>
        {parts.cup !== undefined ? (
          <span class="cup-count">{parts.cup}</span>
        ) : (
          <span class="cup-count" role="img" aria-label={parts.countWords}>
            <span class="shaker">
              <Cup />
            </span>
            <b>{parts.count || ""}</b>
            {parts.counters}
          </span>
        )}
        {parts.lives && <Lives {...parts.lives} />}
        {parts.fate}
      </span>
      <Name>{member.name}</Name>
      <small class="status">{out ? t("seat-out") : own ? t("seat-you") : status}</small>
      {parts.dice ?? (parts.said && <span class="said">{parts.said}</span>)}
    </li>
  );
}

/** The status as a picture, for seats that are too small for the words. */
function Badge({ member }: { member: MemberView }): JSX.Element | null {
  const stars = STARS[member.level ?? ""];
  if (!member.level && !member.stand_in && member.present) return null;
  return (
    <span class="badge" aria-hidden="true">
      {stars ?? <Icon icon={member.level || member.stand_in ? "bot" : "moon"} />}
    </span>
  );
}
