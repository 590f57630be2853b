import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { IconButton } from "../../components/icon";
import { useHold } from "../../hooks/hold";
import { diceHidden } from "../../preferences";
import { t } from "../../words";

const peeking = signal(false);

/** While this holds, nothing on the screen may say anything of the reader's dice. */
export const diceCovered = computed(() => diceHidden.value && !peeking.value);

export function HideButton(): JSX.Element {
  return (
    <IconButton
      icon={diceHidden.value ? "eye-shut" : "eye"}
      label={t("hide-dice")}
      aria-pressed={diceHidden.value}
      onClick={() => {
        diceHidden.value = !diceHidden.value;
      }}
    />
  );
}

/** It lies over hidden dice, and uncovers them for as long as it is held. */
export function PeekButton(): JSX.Element {
  const [held, hold] = useHold();
  useEffect(() => {
    peeking.value = held;
    return () => {
      peeking.value = false;
    };
  }, [held]);
  return <button type="button" class="peek" aria-label={t("hold-to-peek")} {...hold} />;
}
