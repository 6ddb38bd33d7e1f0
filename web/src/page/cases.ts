// The cases as a zip, for a language that a browser cannot run.

import { Zip, ZipPassThrough } from "fflate";

import type { Engine } from "../engine/engine.ts";

/** Long enough for any browser to have begun the download. */
const KEPT_MILLISECONDS = 60_000;

export function saveCases(engine: Engine): void {
  const parts: BlobPart[] = [];
  const zip = new Zip((_, part) => parts.push(part));
  for (const { name, input, output } of engine.ask("cases", {})) {
    for (const [extension, text] of Object.entries({ in: input, out: output })) {
      const file = new ZipPassThrough(`${name}.${extension}`);
      zip.add(file);
      file.push(new TextEncoder().encode(text), true);
    }
  }
  zip.end();
  const href = URL.createObjectURL(new Blob(parts, { type: "application/zip" }));
  const download = `gridwalk-${engine.context.problem}.zip`;
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MILLISECONDS);
}
