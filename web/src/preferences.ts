import { stored } from "./browser/storage";
import type { ChangeAppearance } from "./generated/protocol";

export const myName = stored("name", "");
/** The face and colour that the reader last chose, to wish for at the next table. */
export const myLooks = stored<Omit<ChangeAppearance, "type"> | null>("looks", null);
export const muted = stored("muted", false);
export const diceHidden = stored("dice-hidden", false);

export const EASIEST = "odds";
export const botLevel = stored("bot-level", EASIEST);
