import { computed, signal } from "@preact/signals";
import { diceHidden } from "../../preferences";

export const peeking = signal(false);

/** While this holds, nothing on the screen may say anything of the reader's dice. */
export const diceCovered = computed(() => diceHidden.value && !peeking.value);
