import { language } from ".";

/** A messenger words its preview in the language that the link names. */
export function inReadersLanguage(link: string): string {
  return language.value === "en" ? link : `${link}?lang=${language.value}`;
}
