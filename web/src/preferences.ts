import { stored } from "./browser/storage";

export const myName = stored("name", "");
export const muted = stored("muted", false);
export const diceHidden = stored("dice-hidden", false);

export const EASIEST = "odds";
export const botLevel = stored("bot-level", EASIEST);
