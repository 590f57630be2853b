import { FluentBundle, FluentResource } from "@fluent/bundle";
import { computed, effect, signal } from "@preact/signals";
import { stored } from "../browser/storage";
import { CATALOGS } from "./catalogs";

export type Language = keyof typeof CATALOGS;

export const LANGUAGES: Record<Language, string> = { en: "English", ru: "Русский", es: "Español" };

export const chosenLanguage = stored("language", "");

export const language = computed((): Language => {
  const wanted = [chosenLanguage.value, ...navigator.languages.map((tag) => tag.slice(0, 2))];
  return wanted.find((tag): tag is Language => tag in CATALOGS) ?? "en";
});

const added = signal<Record<Language, string>[]>([]);

/** For words that come with a part of the page that is fetched on demand. */
export function addCatalog(sources: Record<Language, string>): void {
  added.value = [...added.value, sources];
}

const bundle = computed(() => {
  const made = new FluentBundle(language.value, { useIsolating: false });
  const later = added.value.map((sources) => sources[language.value]);
  for (const source of [...CATALOGS[language.value], ...later])
    made.addResource(new FluentResource(source));
  return made;
});

effect(() => {
  document.documentElement.lang = language.value;
});

export function hasWords(id: string): boolean {
  return bundle.value.hasMessage(id);
}

/** A message by its id, or by `id.attribute`. */
export function t(key: string, values: Record<string, string | number> = {}): string {
  const [id = "", attribute] = key.split(".");
  const message = bundle.value.getMessage(id);
  const pattern = attribute ? message?.attributes[attribute] : message?.value;
  const errors: Error[] = [];
  const text = pattern ? bundle.value.formatPattern(pattern, values, errors) : key;
  if (!pattern || errors.length) console.error(`cannot word ${key}`, errors);
  return text;
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Somebody's text, kept from turning round the sentence that it stands in. */
export function isolated(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
