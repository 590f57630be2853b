// The licence notices of the packages that esbuild put into its bundles.

import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";

const PACKAGE = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const LICENCE = /^(licen[cs]e|copying)/i;
const NOTICE = /^notice/i;

export async function notices(metafiles) {
  const inputs = metafiles.flatMap((metafile) => Object.keys(metafile.inputs));
  const folders = new Set(inputs.flatMap((input) => input.match(PACKAGE)?.[0] ?? []));
  const own = `Dudo\n\n${await readFile(join("..", "LICENSE"), "utf8")}`;
  const bundled = await Promise.all([...folders].sort().map(notice));
  return [own, ...bundled].map((text) => `${text.trim()}\n`).join(`\n${"=".repeat(80)}\n\n`);
}

async function notice(folder) {
  const { name, version, license, author } = JSON.parse(
    await readFile(join(folder, "package.json"), "utf8"),
  );
  const shipped = (await readdir(folder))
    .filter((file) => LICENCE.test(file) || NOTICE.test(file))
    .sort();
  const paths = shipped.map((file) => join(folder, file));
  // A package may only name its licence. Then the build fails unless licenses/ has the text.
  if (!shipped.some((file) => LICENCE.test(file))) paths.push(join("licenses", `${license}.txt`));
  const texts = await Promise.all(paths.map((path) => readFile(path, "utf8")));
  const by = author ? `\nAuthor: ${author.name ?? author}` : "";
  return [`${name} ${version}\nLicense: ${license}${by}`, ...texts].join("\n\n");
}
