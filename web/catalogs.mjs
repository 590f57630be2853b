// The page's words: one file for each language, so that a reader fetches only their own.

import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";

const LOCALES = join("..", "src", "dudo", "words", "locales");
/** The guide's and the calculator's come with those screens. */
const PARTS = ["coaching", "game", "page", "refusals", "rules", "table"];

export async function catalogs() {
  const folders = await readdir(LOCALES, { withFileTypes: true });
  return Promise.all(folders.filter((each) => each.isDirectory()).map(({ name }) => catalog(name)));
}

async function catalog(language) {
  const parts = PARTS.map((part) => readFile(join(LOCALES, language, `${part}.ftl`), "utf8"));
  const contents = (await Promise.all(parts)).join("\n").replace(/^#.*\r?\n/gm, "");
  const hash = createHash("sha256").update(contents).digest("hex").slice(0, 8);
  return { language, name: `words-${language}-${hash}.ftl`, contents };
}
