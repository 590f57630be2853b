// Fails if shared code imports a game, or one game imports another. Biome's rule sees only how an
// import is spelled, and `../hands` may be a game's own folder or its neighbour.

import { readdirSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";

const LIST = "games/kinds.ts";
const IMPORT = /\b(?:from|import)\s*\(?\s*"([^"\n]+)"/g;
const IN_A_GAME = /^(?:games\/([^/]+)\/|generated\/games\/([^/.]+))/;

function gameOf(path) {
  const [, written, generated] = IN_A_GAME.exec(path) ?? [];
  return written ?? generated;
}

function fault(file, imported) {
  // With a slash, the import of a game's folder by its index counts too.
  const isFolder = folders.has(imported);
  const [own, other] = [gameOf(file), gameOf(isFolder ? `${imported}/` : imported)];
  if (!other || other === own || file === LIST) return null;
  return own ? "one game imports another" : "shared code imports a game";
}

const root = process.argv[2] ?? "src";
const paths = readdirSync(root, { recursive: true }).map((path) => path.replaceAll(sep, "/"));
const folders = new Set(paths.map((path) => posix.dirname(path)));
for (const file of paths.filter((path) => /\.(tsx?|css)$/.test(path))) {
  for (const [, written] of readFileSync(join(root, file), "utf8").matchAll(IMPORT)) {
    const found = fault(file, posix.join(posix.dirname(file), written));
    if (!found) continue;
    console.error(`${file}: ${found}: ${written}`);
    process.exitCode = 1;
  }
}
