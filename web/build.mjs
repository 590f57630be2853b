// Bundles the page into the Python package. Assets are named by their content.

import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, extname, join, resolve } from "node:path";
import { build } from "esbuild";
import { catalogs } from "./catalogs.mjs";
import { notices } from "./notices.mjs";

const built = join("..", "src", "dudo", "server", "static");
const shared = { bundle: true, minify: true, charset: "utf8", write: false, metafile: true };
const target = ["safari16", "chrome108", "firefox121"];
const MAIN = resolve("src", "main.tsx");

/**
 * esbuild makes a chunk for each set of parts that share some code, and a dozen small files
 * compress far worse than one. If each part on demand imports all of the first screen, it is one.
 */
const oneFirstChunk = {
  name: "one-first-chunk",
  setup(bundler) {
    const onDemand = new Set();
    bundler.onResolve({ filter: /^\./ }, async ({ path, kind, resolveDir }) => {
      if (kind !== "dynamic-import") return;
      onDemand.add((await bundler.resolve(path, { kind: "import-statement", resolveDir })).path);
    });
    bundler.onLoad({ filter: /\.tsx?$/ }, async ({ path }) => {
      if (!onDemand.has(path)) return;
      const contents = `${await readFile(path, "utf8")}\nimport ${JSON.stringify(MAIN)};`;
      return { contents, loader: extname(path).slice(1) };
    });
  },
};

const pictures = (await readdir("src/pictures")).filter((name) => name.endsWith(".png"));
const words = await catalogs();
const wordsAt = Object.fromEntries(words.map((each) => [each.language, `/assets/${each.name}`]));
const { outputFiles, metafile } = await build({
  ...shared,
  target,
  entryPoints: [
    { in: MAIN, out: "app" },
    "src/icon.svg",
    ...pictures.map((name) => `src/pictures/${name}`),
  ],
  format: "esm",
  splitting: true,
  plugins: [oneFirstChunk],
  define: { CATALOGS: JSON.stringify(wordsAt) },
  entryNames: "[name]-[hash]",
  loader: { ".ftl": "text", ".svg": "copy", ".png": "copy" },
  outdir: join(built, "assets"),
});
const files = outputFiles
  .map(({ path, contents }) => ({ name: basename(path), contents }))
  // The first style sheet holds those of the parts on demand too.
  .filter(({ name }) => !name.endsWith(".css") || name.startsWith("app-"))
  .concat(words);
const assets = files.map(({ name }) => `/assets/${name}`);

function asset(name, ending) {
  return assets.find((each) => each.startsWith(`/assets/${name}-`) && each.endsWith(ending));
}

/** Puts each asset's path in place of its plain name, like `{app.js}`. */
function linked(text) {
  return text.replace(/\{([\w-]+)(\.\w+)\}/g, (_, name, ending) => asset(name, ending));
}

const [, app] = Object.entries(metafile.outputs).find(([path]) =>
  path.endsWith(asset("app", ".js")),
);
const preloads = app.imports
  .filter(({ kind }) => kind === "import-statement")
  .map(({ path }) => `<link rel="modulepreload" href="/assets/${basename(path)}" />`);

const template = await readFile("src/index.html", "utf8");
const version = createHash("sha256")
  .update(template + assets.join())
  .digest("hex")
  .slice(0, 12);
const page = linked(template)
  .replace("{version}", version)
  .replace("<!-- modules -->", preloads.join(""));
const manifest = linked(await readFile("src/manifest.json", "utf8"));

const needed = assets.filter((path) => !path.endsWith(".png"));
const worker = await build({
  ...shared,
  target,
  entryPoints: ["src/worker/offline.ts"],
  define: { VERSION: JSON.stringify(version), ASSETS: JSON.stringify(needed) },
});

const licenses = await notices([metafile, worker.metafile]);

await rm(join(built, "assets"), { recursive: true, force: true });
await mkdir(join(built, "assets"), { recursive: true });
await Promise.all([
  ...files.map(({ name, contents }) => writeFile(join(built, "assets", name), contents)),
  writeFile(join(built, "worker.js"), worker.outputFiles[0].contents),
  writeFile(join(built, "index.html"), page),
  writeFile(join(built, "app.webmanifest"), manifest),
  writeFile(join(built, "licenses.txt"), licenses),
  writeFile(join(built, "version"), version),
]);
