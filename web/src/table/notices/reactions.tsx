import type { JSX } from "preact";
import { Name } from "../../components/name";
import type { MemberView, Reaction } from "../../generated/protocol";
import { t } from "../../words";
import { useTable } from "../context";
import { memberOf } from "../members";

export type Emotion = Reaction["emotion"];

const EMOJI: Record<Emotion, string> = {
  laugh: "😂",
  wow: "😮",
  hmm: "🤨",
  clap: "👏",
  cry: "😭",
};

export function ReactionButtons(): JSX.Element {
  const { session } = useTable();
  return (
    <fieldset class="reaction-buttons" aria-label={t("reactions")}>
      {(Object.keys(EMOJI) as Emotion[]).map((emotion) => (
        <button
          key={emotion}
          type="button"
          aria-label={t(`reactions.${emotion}`)}
          onClick={() => session.connection.send({ type: "react", emotion })}
        >
          {EMOJI[emotion]}
        </button>
      ))}
    </fieldset>
  );
}

function Emoji({ emotion }: { emotion: Emotion }): JSX.Element {
  return (
    <span role="img" aria-label={t(`reactions.${emotion}`)}>
      {EMOJI[emotion]}
    </span>
  );
}

/** A member's reaction, beside their face. `usual` shows while they have sent none. */
export function Mood(props: { member: MemberView; usual?: Emotion }): JSX.Element | null {
  const reactions = useTable().session.reactions.value;
  const latest = reactions.filter(({ member }) => member === props.member.id).at(-1);
  const emotion = latest?.emotion ?? props.usual;
  if (!emotion) return null;
  return (
    <span key={latest ?? emotion} class="mood">
      <Emoji emotion={emotion} />
    </span>
  );
}

/** The reactions of those who have no seat in the game. */
export function Reactions(): JSX.Element {
  const { session, table } = useTable();
  const seatless = session.reactions.value.filter(
    ({ member }) => !table.view || table.waiting.some(({ id }) => id === member),
  );
  return (
    <div class="reactions">
      {seatless.map((reaction) => (
        <p key={reaction} class="reaction">
          <Emoji emotion={reaction.emotion} />
          <Name>{memberOf(table, reaction.member)?.name}</Name>
        </p>
      ))}
    </div>
  );
}
