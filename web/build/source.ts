// The tool's source as a zip, for a site that has no repository to link to.

import { readFileSync, readdirSync, statSync } from "node:fs";

import { zipSync } from "fflate";

import { inProject } from "./paths.ts";

/** Only what `cargo install` needs, so that nothing else in a teacher's folder is published. */
const FILES = ["Cargo.lock", "Cargo.toml", "LICENSE-APACHE", "LICENSE-MIT", "README.md"];
const FOLDERS = ["benches", "crates", "examples/rising/problem", "src"];
const LEFT_OUT = /^benches\/programs\/|\/(\.|__pycache__\/)/;

/** A fixed date keeps two builds of one source the same. */
const DATE = new Date(2000, 0);

export function zippedSource(): Uint8Array {
  const inFolders = FOLDERS.flatMap((folder) =>
    readdirSync(inProject(folder), { encoding: "utf8", recursive: true }).map(
      (name) => `${folder}/${name.replaceAll("\\", "/")}`,
    ),
  );
  const paths = [...FILES, ...inFolders.sort()].filter(
    (it) => !LEFT_OUT.test(it) && statSync(inProject(it)).isFile(),
  );
  const entries = paths.map((it) => [`gridwalk/${it}`, readFileSync(inProject(it))] as const);
  return zipSync(Object.fromEntries(entries), { mtime: DATE });
}
