// What the build asks of Cargo.

import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";

import { inProject } from "./paths.ts";

const TARGET = "wasm32-unknown-unknown";
const PACKAGE = "gridwalk-wasm";

export interface Crate {
  name: string;
  version: string;
  license: string;
  manifest_path: string;
}

function cargo(command: string, options: string[], env: object = {}): string {
  return execFileSync("cargo", [command, "--locked", ...options], {
    cwd: inProject(""),
    encoding: "utf8",
    env: { ...process.env, ...env },
    maxBuffer: Infinity,
    stdio: ["ignore", "pipe", "inherit"],
  });
}

function metadata(): { packages: Crate[]; target_directory: string } {
  const options = ["--format-version=1", `--filter-platform=${TARGET}`];
  return JSON.parse(cargo("metadata", options)) as ReturnType<typeof metadata>;
}

/** Other people's crates that are linked into the module. */
export function linkedCrates(): Crate[] {
  const options = [
    `--package=${PACKAGE}`,
    `--target=${TARGET}`,
    "--edges=normal,no-proc-macro",
    "--prefix=none",
  ];
  const tree = cargo("tree", options).split("\n");
  return metadata().packages.filter(
    ({ name, version }) =>
      !name.startsWith("gridwalk") &&
      tree.some((it) => `${it} `.startsWith(`${name} v${version} `)),
  );
}

/** Returns the path of the module. */
export function compile(): string {
  const { packages, target_directory } = metadata();
  // The target has no C library. Tree-sitter brings the headers that its grammars need.
  const manifest =
    packages.find(({ name }) => name === "tree-sitter-language")?.manifest_path ?? "";
  const flags = [
    // A panic's place would otherwise name the folder of whoever built the site.
    `--remap-path-prefix=${dirname(dirname(manifest))}=`,
    // Gzip sees that two copies of a generic function are alike only while both are small.
    "-Cllvm-args=-inline-max-stacksize=0",
  ];
  const env = {
    [`CFLAGS_${TARGET.replaceAll("-", "_")}`]: `-I"${join(dirname(manifest), "wasm/include")}"`,
    CC_SHELL_ESCAPED_FLAGS: "1",
    CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f"),
  };
  cargo(
    "rustc",
    [`--package=${PACKAGE}`, "--crate-type=cdylib", "--profile=site", `--target=${TARGET}`],
    env,
  );
  return join(target_directory, TARGET, "site/gridwalk_wasm.wasm");
}
