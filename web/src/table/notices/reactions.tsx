import type { JSX } from "preact";
import { Name } from "../../components/name";
import type { Reaction } from "../../generated/protocol";
import { t } from "../../words";
import { useTable } from "../context";
import { memberOf } from "../members";

const EMOJI: Record<Reaction["emotion"], string> = {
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
      {(Object.keys(EMOJI) as Reaction["emotion"][]).map((emotion) => (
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

export function Reactions(): JSX.Element {
  const { session, table } = useTable();
  return (
    <div class="reactions">
      {session.reactions.value.map((reaction) => (
        <p key={reaction} class="reaction">
          <span role="img" aria-label={t(`reactions.${reaction.emotion}`)}>
            {EMOJI[reaction.emotion]}
          </span>
          <Name>{memberOf(table, reaction.member)?.name}</Name>
        </p>
      ))}
    </div>
  );
}
