// Bundles the page into the Python package. Assets are named by their content.

import { createHash } from "node:crypto";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { notices } from "./notices.mjs";

const built = join("..", "src", "dudo", "server", "static");
const shared = { bundle: true, minify: true, charset: "utf8", write: false, metafile: true };
const target = ["safari16", "chrome108", "firefox121"];

const { outputFiles, metafile } = await build({
  ...shared,
  target,
  entryPoints: { app: "src/main.tsx", icon: "src/icon.svg" },
  format: "esm",
  splitting: true,
  entryNames: "[name]-[hash]",
  loader: { ".ftl": "text", ".svg": "copy" },
  outdir: join(built, "assets"),
});
const assets = outputFiles.map((file) => `/assets/${basename(file.path)}`);
const template = await readFile("src/index.html", "utf8");
const version = createHash("sha256")
  .update(template + assets.join())
  .digest("hex")
  .slice(0, 12);
const page = template
  .replace("{version}", version)
  .replace(/\{(\w+)(\.\w+)\}/g, (_, name, ending) =>
    assets.find((asset) => asset.startsWith(`/assets/${name}-`) && asset.endsWith(ending)),
  );

const worker = await build({
  ...shared,
  target,
  entryPoints: ["src/worker/offline.ts"],
  define: { VERSION: JSON.stringify(version), ASSETS: JSON.stringify(assets) },
});

const licenses = await notices([metafile, worker.metafile]);

await rm(join(built, "assets"), { recursive: true, force: true });
await mkdir(join(built, "assets"), { recursive: true });
await Promise.all([
  ...outputFiles.map((file) => writeFile(file.path, file.contents)),
  writeFile(join(built, "worker.js"), worker.outputFiles[0].contents),
  writeFile(join(built, "index.html"), page),
  writeFile(join(built, "licenses.txt"), licenses),
  writeFile(join(built, "version"), version),
]);
