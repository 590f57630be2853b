import type { MemberView } from "../generated/protocol";
import { isolated, t } from ".";

const MOST_NAMED = 4;

/** These members' forfeits so far, the most first. Nothing, if they have none. */
export function forfeitsWords(members: MemberView[]): string {
  const owing = members
    .filter(({ forfeits }) => forfeits > 0)
    .sort((one, other) => other.forfeits - one.forfeits)
    .map(({ name, forfeits }) => `${isolated(name)}\u00a0×${forfeits}`);
  const [names, more] = [owing.slice(0, MOST_NAMED).join(", "), owing.length - MOST_NAMED];
  const tally = more > 0 ? t("and-more", { names, more }) : names;
  return tally && t("forfeits-tonight.tally", { tally });
}
