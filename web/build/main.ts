// Builds the site into `web/dist`.
//
// All but the page and the service worker goes into folders that are named after their contents,
// so that no cache can mix two versions.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";

import { bundleServiceWorker, bundleSite } from "./bundle.ts";
import { licences, manifestIn } from "./licences.ts";
import { buildModule } from "./module.ts";
import { page } from "./page.ts";
import { DIST, type Files, inProject } from "./paths.ts";
import { zippedSource } from "./source.ts";

const PYODIDE = inProject("web/node_modules/pyodide");
const SOURCE_URL = process.env.GRIDWALK_SOURCE_URL;
const SOURCE_ZIP = "gridwalk-source.zip";
const PYTHON_FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
];

function digest(files: Files): string {
  const hash = createHash("sha256");
  for (const [name, content] of files) hash.update(name).update(content);
  return hash.digest("hex").slice(0, 10);
}

const within = (folder: string, files: Files): Files =>
  new Map([...files].map(([name, content]) => [`${folder}/${name}`, content]));

function gzipped(files: Files): string {
  const bytes = [...files.values()].reduce((sum, it) => sum + gzipSync(it).length, 0);
  return `${Math.round(bytes / 1000)} kB`;
}

const pythonFolder = `python-${manifestIn(PYODIDE).version}`;
const python = within(
  pythonFolder,
  new Map(PYTHON_FILES.map((it) => [it, readFileSync(join(PYODIDE, it))])),
);

const module = buildModule();
const { files, packages } = await bundleSite({ folder: pythonFolder, files: PYTHON_FILES });
files.set("gridwalk.wasm", module);
const folder = `site-${digest(files)}`;
const index = page(folder, new WebAssembly.Module(module), SOURCE_URL || SOURCE_ZIP);
const site = within(folder, files).set("index.html", index);

const stored = [...site.keys()].map((it) => (it === "index.html" ? "./" : it));
const stores = {
  site: { name: digest(site), files: stored },
  python: { name: pythonFolder, files: [...python.keys()] },
};
site.set("offline.js", await bundleServiceWorker(stores));

rmSync(DIST, { force: true, recursive: true });
const unstored: Files = new Map([["licences.txt", licences([...packages, PYODIDE])]]);
if (!SOURCE_URL) unstored.set(SOURCE_ZIP, zippedSource());
for (const [name, content] of [...site, ...python, ...unstored]) {
  mkdirSync(dirname(join(DIST, name)), { recursive: true });
  writeFileSync(join(DIST, name), content);
}
console.log(`Built ${DIST}: ${gzipped(site)} gzipped, and ${gzipped(python)} for Python.`);
