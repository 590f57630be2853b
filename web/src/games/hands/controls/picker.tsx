// Choosing a claim. None of this needs a table.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { reducedMotion } from "../../../browser/media";
import { IconButton } from "../../../components/icon";
import { Die } from "../../../components/pieces/die";
import { Cup } from "../../../components/pieces/set";
import { useSize } from "../../../hooks/size";
import { t } from "../../../words";
import { FACES, type Hand, ladderOf, type Ranking, type Rung, rungOf, shapesOf } from "../ladder";
import { handWords } from "../words/hands";

export interface PickerProps {
  rules: Ranking;
  /** The lowest hand on offer. With none, the picker only shows where the `standing` claim is. */
  least: Hand | null;
  standing?: Hand | null;
  /** The hand in the reader's cup, which is marked. */
  held: Hand | null;
  value: Hand | null;
  onChange: (hand: Hand) => void;
}

/** Mia's ladder in one row, or the three rows of a poker hand: its kind, and then its faces. */
export function ClaimPicker(props: PickerProps): JSX.Element {
  if (props.rules.hands === "mia") return <LadderRow {...props} />;
  return (
    <>
      <KindRow {...props} />
      <FaceRows {...props} />
    </>
  );
}

function onOffer({ rules, least }: PickerProps): Rung[] {
  const lowest = rungOf(rules, least);
  return lowest ? ladderOf(rules).slice(lowest.rank) : [];
}

interface KeyProps {
  name: string;
  value: string | number;
  label: string;
  /** What a tap picks. With nothing, the key is disabled. */
  picks: Rung | undefined;
  checked: boolean;
  held: boolean;
  standing?: boolean;
  onChange: (hand: Hand) => void;
  children: ComponentChildren;
}

function Key({ name, value, label, picks, held, ...key }: KeyProps): JSX.Element {
  return (
    <label
      class={["hand-key", held && "in-hand", key.standing && "claimed"].filter(Boolean).join(" ")}
    >
      <input
        type="radio"
        name={name}
        value={value}
        aria-label={held ? t("pick-hand.held", { hand: label }) : label}
        checked={key.checked}
        disabled={!picks}
        onChange={() => picks && key.onChange(picks.hand)}
      />
      <span>{key.children}</span>
      {held && <Cup />}
    </label>
  );
}

function LadderRow(props: PickerProps): JSX.Element {
  const { rules, onChange } = props;
  const [chosen, held, standing] = [props.value, props.held, props.standing].map((hand) =>
    rungOf(rules, hand),
  );
  const offered = onOffer(props);
  const row = useRef<HTMLDivElement>(null);
  const room = useSize(row);
  // Each key's place comes from its rank, since the one that is held sticks to the row's edge.
  const reveal = (rung: Rung | undefined, always: boolean): void => {
    if (!row.current) return;
    const { scrollLeft, scrollWidth, clientWidth } = row.current;
    const width = scrollWidth / ladderOf(rules).length;
    const before = ((rung?.rank ?? 0) - 1) * width;
    const after = before + 3 * width - clientWidth;
    row.current.scrollLeft = always ? before : Math.min(before, Math.max(after, scrollLeft));
  };
  useLayoutEffect(() => reveal(offered[0] ?? standing, true), [offered[0], standing, room]);
  useLayoutEffect(() => chosen && reveal(chosen, false), [chosen, room]);
  const turn = (way: number) => (): void =>
    row.current?.scrollBy({
      left: way * 0.7 * row.current.clientWidth,
      behavior: reducedMotion.value ? "auto" : "smooth",
    });
  return (
    <fieldset class="ladder" aria-label={t("pick-hand")} data-repeats>
      <IconButton icon="back" label={t("pick-hand.lower")} onClick={turn(-1)} />
      {/* With every key disabled, a keyboard still has to scroll it. */}
      <div class="numbers" ref={row} tabIndex={offered.length ? undefined : 0}>
        {ladderOf(rules).map((rung) => (
          <Key
            key={rung.key}
            name="hand"
            value={rung.key}
            label={handWords(rules, rung.hand)}
            picks={offered.includes(rung) ? rung : undefined}
            checked={rung === chosen}
            held={rung === held}
            standing={rung === standing}
            onChange={onChange}
          >
            <b class={`shape-${rung.shape}`}>{rung.key}</b>
          </Key>
        ))}
      </div>
      <IconButton icon="on" label={t("pick-hand.higher")} onClick={turn(1)} />
    </fieldset>
  );
}

/** Of the hands that a key leaves open, the one in the cup, or else the lowest. */
function likeliest(rungs: Rung[], held: Rung | undefined): Rung | undefined {
  return rungs.find((rung) => rung === held) ?? rungs[0];
}

/** A kind's pattern in dots: one row for each group of alike dice, or a stair. */
function Pattern({ example: { hand, shape, first } }: { example: Rung }): JSX.Element {
  const larger = hand.filter((face) => face === first).length;
  const dots = hand.map((_, place) => {
    const [x, y] =
      shape === "straight"
        ? [place - 2, 7 - 1.25 * place]
        : larger === hand.length
          ? [place - (larger - 1) / 2, 4.5]
          : place < larger
            ? [place - (larger - 1) / 2, 2]
            : [place - larger - 0.5, 7];
    return `M${12.5 + 5 * x} ${y}h0`;
  });
  return (
    <svg class="pattern" viewBox="0 0 25 9" aria-hidden="true">
      <path d={dots.join("")} />
    </svg>
  );
}

export function KindRow(props: PickerProps): JSX.Element {
  const { rules, onChange } = props;
  const [chosen, held, standing] = [props.value, props.held, props.standing].map((hand) =>
    rungOf(rules, hand),
  );
  return (
    <fieldset class="numbers kinds" aria-label={t("pick-hand")}>
      {shapesOf(rules).map((shape) => {
        const isOne = (rung: Rung): boolean => rung.shape === shape;
        const example = ladderOf(rules).find(isOne);
        return (
          <Key
            key={shape}
            name="shape"
            value={shape}
            label={t(`hand-shape.${shape}`)}
            picks={likeliest(onOffer(props).filter(isOne), held)}
            checked={shape === chosen?.shape}
            held={shape === held?.shape}
            standing={shape === standing?.shape}
            onChange={onChange}
          >
            {example && <Pattern example={example} />}
            {t(`hand-key.${shape}`)}
          </Key>
        );
      })}
    </fieldset>
  );
}

function FaceRows(props: PickerProps): JSX.Element {
  const { rules, onChange } = props;
  const [chosen, held] = [rungOf(rules, props.value), rungOf(rules, props.held)];
  const ofItsKind = (rung: Rung | undefined): boolean => rung?.shape === chosen?.shape;
  const straight = chosen?.shape === "straight";
  const twoGroups = chosen !== undefined && !straight && chosen.first !== chosen.second;

  const row = (group: "first" | "second", fits: (rung: Rung) => boolean): JSX.Element => {
    const alike = chosen?.hand.filter((face) => face === chosen[group]).length;
    return (
      <fieldset class="faces hand-faces" aria-label={t(`pick-hand.${group}`)}>
        <b aria-hidden="true">
          {chosen && fits(chosen) && (straight ? t("pick-hand.up-to") : `${alike}×`)}
        </b>
        {FACES.map((face) => {
          const has = (rung: Rung | undefined): boolean =>
            rung !== undefined && fits(rung) && rung[group] === face;
          return (
            <Key
              key={face}
              name={group}
              value={face}
              label={t("poker-first", { first: face })}
              picks={likeliest(onOffer(props).filter(has), held)}
              checked={has(chosen)}
              held={has(held)}
              onChange={onChange}
            >
              <Die face={face} />
            </Key>
          );
        })}
      </fieldset>
    );
  };
  return (
    <>
      {row("first", ofItsKind)}
      {row("second", (rung) => twoGroups && ofItsKind(rung) && rung.first === chosen?.first)}
    </>
  );
}
