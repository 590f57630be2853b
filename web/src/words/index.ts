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

/** The page's own words, and the catalogs that have been fetched since. */
const subjects = signal(["words"]);

const loaded = signal({ language: wanted.value, sources: [] as string[] });

/** The language on the screen. After another is chosen, it stays until that one's words come. */
export const language = computed(() => loaded.value.language);

/** Whether the words of the chosen language could not be fetched so far. */
export const languageStuck = signal(false);

async function follow(tag: Language, over: AbortSignal): Promise<void> {
  const catalogs = subjects.value.map((subject) => catalogOf(subject, tag));
  const sources = await Promise.all(catalogs).catch(() => null);
  if (over.aborted) return;
  languageStuck.value = sources === null;
  if (sources === null) setTimeout(() => over.aborted || follow(tag, over), RETRY);
  else loaded.value = { language: tag, sources };
}

effect(() => {
  const over = new AbortController();
  follow(wanted.value, over.signal);
  return () => over.abort();
});

function onceLoaded(catalogs: number): Promise<void> {
  return new Promise((resolve) => {
    loaded.subscribe(({ sources }) => sources.length >= catalogs && resolve());
  });
}

/** Nothing can be worded before this. */
export const firstWords = onceLoaded(1);

/** Adds a game's catalog, or the `later` one, in the reader's language now and from now on. */
export async function fetchWords(subject: string): Promise<void> {
  await catalogOf(subject, wanted.peek());
  if (!subjects.peek().includes(subject)) subjects.value = [...subjects.peek(), subject];
  await onceLoaded(subjects.peek().length);
}

const added = signal<Record<Language, string>[]>([]);

/** For words that come with a part of the page that is fetched on demand. */
export function addCatalog(sources: Record<Language, string>): void {
  added.value = [...added.value, sources];
}

const bundle = computed(() => {
  const made = new FluentBundle(language.value, { useIsolating: false });
  const later = added.value.map((sources) => sources[language.value]);
  for (const source of [...loaded.value.sources, ...later])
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
