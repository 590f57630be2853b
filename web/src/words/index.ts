import { FluentBundle, FluentResource } from "@fluent/bundle";
import { computed, effect, signal } from "@preact/signals";
import { stored } from "../browser/storage";
import { catalogOf, LANGUAGES, type Language } from "./catalogs";

export { LANGUAGES, type Language };

const RETRY = 3_000;

export const chosenLanguage = stored("language", "");

const wanted = computed((): Language => {
  const tags = [chosenLanguage.value, ...navigator.languages.map((tag) => tag.slice(0, 2))];
  return tags.find((tag): tag is Language => tag in LANGUAGES) ?? "en";
});

const loaded = signal({ language: wanted.value, source: "" });

/** The language on the screen. After another is chosen, it stays until that one's words come. */
export const language = computed(() => loaded.value.language);

/** Whether the words of the chosen language could not be fetched so far. */
export const languageStuck = signal(false);

async function follow(tag: Language, over: AbortSignal): Promise<void> {
  const source = await catalogOf(tag).catch(() => null);
  if (over.aborted) return;
  languageStuck.value = source === null;
  if (source === null) setTimeout(() => over.aborted || follow(tag, over), RETRY);
  else loaded.value = { language: tag, source };
}

effect(() => {
  const over = new AbortController();
  follow(wanted.value, over.signal);
  return () => over.abort();
});

/** Nothing can be worded before this. */
export const firstWords = new Promise<void>((resolve) => {
  loaded.subscribe(({ source }) => source && resolve());
});

const added = signal<Record<Language, string>[]>([]);

/** For words that come with a part of the page that is fetched on demand. */
export function addCatalog(sources: Record<Language, string>): void {
  added.value = [...added.value, sources];
}

const bundle = computed(() => {
  const made = new FluentBundle(language.value, { useIsolating: false });
  const later = added.value.map((sources) => sources[language.value]);
  for (const source of [loaded.value.source, ...later])
    made.addResource(new FluentResource(source));
  return made;
});

effect(() => {
  document.documentElement.lang = language.value;
});

export function hasWords(key: string): boolean {
  const [id = "", attribute] = key.split(".");
  const message = bundle.value.getMessage(id);
  return Boolean(attribute ? message?.attributes[attribute] : message);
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
