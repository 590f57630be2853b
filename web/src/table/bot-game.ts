import { openBotGame } from "../api";
import { myName } from "../preferences";
import type { HouseRules } from "../rules/house-rules";
import { t } from "../words";
import { botNames } from "../words/players";
import { keepToken } from "./tokens/kept";

/** Starts a game against bots, keeps the seat, and gives the table's code. */
export async function sitWithBots(house: HouseRules, bots: number, level: string): Promise<string> {
  const name = myName.value || t("default-name");
  const { code, token } = await openBotGame(house, name, botNames([]).slice(0, bots), level);
  keepToken(code, token);
  return code;
}
