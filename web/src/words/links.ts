import { language } from ".";

/** A messenger words its preview in the language that the link names. */
export function inReadersLanguage(link: string): string {
  const joint = link.includes("?") ? "&" : "?";
  return language.value === "en" ? link : `${link}${joint}lang=${language.value}`;
}
