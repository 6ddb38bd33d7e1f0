// The licences of all that the site bundles, with each distinct text given once.

import { readFileSync, readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";

import { linkedCrates } from "./cargo.ts";
import { inProject } from "./paths.ts";

interface Part {
  title: string;
  folder: string;
}

interface Manifest {
  name: string;
  version: string;
  license: string;
}

export function manifestIn(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as Manifest;
}

function textsIn(folder: string): string[] {
  const paths = readdirSync(folder)
    .filter((it) => /^(licen[cs]e|copying|notice)/i.test(it))
    .map((it) => join(folder, it));
  return paths.filter((it) => statSync(it).isFile()).map((it) => readFileSync(it, "utf8").trim());
}

/** `packages` are the folders of npm packages. */
export function licences(packages: string[]): string {
  const title = ({ name, version, license }: Manifest) => `${name} ${version} (${license})`;
  const parts: Part[] = [
    { title: "gridwalk, and Rust's standard library (MIT OR Apache-2.0)", folder: inProject("") },
    ...linkedCrates().map((it) => ({ title: title(it), folder: dirname(it.manifest_path) })),
    ...packages.map((folder) => ({ title: title(manifestIn(folder)), folder })),
  ];
  const users = new Map<string, { text: string; titles: string[] }>();
  for (const { title, folder } of parts) {
    for (const text of textsIn(folder)) {
      const words = text.replace(/\s+/g, " ");
      users.set(words, { text, titles: [...(users.get(words)?.titles ?? []), title] });
    }
  }
  const sections = [...users.values()].map(({ text, titles }) => `${titles.join("\n")}\n\n${text}`);
  const list = `This site holds:\n\n${parts.map(({ title }) => title).join("\n")}`;
  // Pyodide's package holds no licence, so the texts are kept here.
  const python = ["README", "Pyodide", "Python"].map((it) =>
    readFileSync(inProject(`web/licences/${it}.txt`), "utf8"),
  );
  // The mark makes a browser read it as UTF-8, whatever the host says.
  return `\uFEFF${[list, ...sections, ...python].join(`\n\n${"=".repeat(80)}\n`)}\n`;
}
