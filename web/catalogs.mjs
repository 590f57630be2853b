// The page's words: one file for each language, so that a reader fetches only their own. The
// parts on demand have another, and so has each game with a folder of its own.

import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";

const LOCALES = join("..", "src", "dudo", "words", "locales");
/** A guide's and a calculator's come with those screens. */
const PARTS = ["coaching", "cup", "game", "page", "refusals", "rules", "table"];
const LATER = ["analysis", "later"];

async function foldersIn(folder) {
  const entries = await readdir(folder, { withFileTypes: true });
  return entries.filter((each) => each.isDirectory()).map(({ name }) => name);
}

export async function catalogs() {
  const made = [];
  for (const language of await foldersIn(LOCALES)) {
    const folder = join(LOCALES, language);
    made.push(catalog("words", language, folder), catalog("later", language, folder, LATER));
    for (const game of await foldersIn(folder))
      made.push(catalog(game, language, join(folder, game)));
  }
  return Promise.all(made);
}

async function catalog(subject, language, folder, names = PARTS) {
  const paths = names.map((part) => join(folder, `${part}.ftl`)).filter(existsSync);
  const parts = await Promise.all(paths.map((path) => readFile(path, "utf8")));
  const contents = parts.join("\n").replace(/^#.*\r?\n/gm, "");
  const hash = createHash("sha256").update(contents).digest("hex").slice(0, 8);
  const key = `${subject}-${language}`;
  return { key, name: `${key}-${hash}.ftl`, contents };
}
