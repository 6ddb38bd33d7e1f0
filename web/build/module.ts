// Builds the WebAssembly module, and lets it be suspended.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { compile } from "./cargo.ts";
import { inProject } from "./paths.ts";

/**
 * Asyncify rewrites every function that might be under way at a call to the host, which is any
 * that makes an indirect call. These never are, and leaving them alone saves a tenth of the size.
 */
const NEVER_SUSPENDED = [
  "_R*",
  "_ZN3std2io*",
  "_ZN4core3fmt*",
  "_ZN4core3ptr*",
  "_ZN4core5slice4sort*",
  "_ZN4core9panicking*",
  "_ZN5alloc3fmt*",
  "_ZN5alloc7raw_vec*",
  "_ZN9hashbrown3raw*",
  "*core..fmt..*",
  "*askama*",
  "*fluent*",
  "*gridwalk_engine*",
  "*gridwalk_locate6syntax*",
  "*gridwalk_locate6repair9operators*",
  "*gridwalk_task8timeline*",
  "*gridwalk_render*",
  "*serde*",
  "*similar*",
  "*std..io..*",
  "*tree_sitter*",
  "stack_*",
  "ts_*",
];

export function buildModule(): Uint8Array<ArrayBuffer> {
  const compiled = compile();
  const suspendable = compiled.replace(/wasm$/, "async.wasm");
  const passes = [
    "--asyncify",
    "--pass-arg=asyncify-imports@host.send",
    `--pass-arg=asyncify-removelist@${NEVER_SUSPENDED.join()}`,
    "-Oz",
    // These make the file smaller, and its gzip larger.
    "--skip-pass=inlining-optimizing",
    "--skip-pass=memory-packing",
    "--skip-pass=merge-similar-functions",
    // Copies of a generic function come together, where gzip sees that they are alike.
    "--reorder-functions-by-name",
    "--strip-debug",
    "--strip-producers",
  ];
  const optimiser = inProject("web/node_modules/binaryen/bin/wasm-opt");
  execFileSync(process.execPath, [optimiser, compiled, ...passes, "-o", suspendable], {
    stdio: "inherit",
  });
  return readFileSync(suspendable);
}
