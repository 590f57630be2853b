import { reloadOnce } from "../browser/upgrade";

export const LANGUAGES = { en: "English", ru: "Русский", es: "Español" };

export type Language = keyof typeof LANGUAGES;

/** Where each language's words are. The build fills it in. */
declare const CATALOGS: Record<Language, string>;

const fetched = new Map<Language, string>();

export async function catalogOf(language: Language): Promise<string> {
  const source = fetched.get(language) ?? (await download(CATALOGS[language]));
  fetched.set(language, source);
  return source;
}

async function download(address: string): Promise<string> {
  // Only asked in this way does every browser use what the page has preloaded.
  const response = await fetch(address, { mode: "no-cors", credentials: "include" });
  // After an upgrade the file has another name, which only the new page knows.
  if (response.status === 404) reloadOnce();
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  return response.text();
}
