// Fills in the page's template.

import { readFileSync } from "node:fs";

import { Engine } from "../src/engine/engine.ts";
import type { Locale } from "../src/engine/protocol.ts";
import { inProject } from "./paths.ts";

const escaped = (text: string) => text.replace(/[&<>"]/g, (it) => `&#${it.charCodeAt(0)};`);

/**
 * `{{ko KEY}}` is a message that must be there before any script runs. `source` is the address of
 * the tool's source.
 */
export function page(folder: string, module: WebAssembly.Module, source: string): string {
  const engine = new Engine(module);
  const parts: Record<string, string> = {
    folder,
    symbols: readFileSync(inProject("crates/render/assets/symbols.svg"), "utf8"),
    source: escaped(source),
  };
  const template = readFileSync(inProject("web/src/index.html"), "utf8");
  return template.replace(
    /{{(?:(en|ko) )?([\w-]+)}}/g,
    (_, locale: Locale | undefined, key: string) => {
      if (!locale) return parts[key];
      engine.context.locale = locale;
      return escaped(engine.say(key));
    },
  );
}
