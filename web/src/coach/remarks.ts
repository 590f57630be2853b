import { capitalised, language, t } from "../words";
import type { Contrast, Prospect, Teller } from "./shapes";

export function inTen(chance: number, form = ""): string {
  return t(`in-ten${form}`, { times: Math.round(10 * chance) });
}

export function moveName(teller: Teller, { move }: Prospect): string {
  return move ? teller.named(move) : t("named-wait");
}

export function hundredths(figure: number): string {
  const places = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
  return figure.toLocaleString(language.value, places);
}

export function costWords({ forLives }: Teller, cost: number): string {
  return t(forLives ? "cost.lives" : "cost", { cost: hundredths(cost) });
}

export function comparison(teller: Teller, { better, worse }: Contrast): string {
  const both = t(teller.forLives ? "comparison.lives" : "comparison", {
    worse: moveName(teller, worse),
    worse_risk: inTen(worse.risk),
    better: moveName(teller, better),
    better_risk: inTen(better.risk, ".again"),
  });
  return capitalised(both);
}

export function whyWords(teller: Teller, { better, worse, why }: Contrast): string {
  return t(`why-${why}`, {
    better: moveName(teller, better),
    at_once: inTen(worse.at_once, ".cases"),
  });
}
