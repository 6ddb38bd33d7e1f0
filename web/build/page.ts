// Fills in the page's template.

import { readFileSync } from "node:fs";

import { Engine } from "../src/engine/engine.ts";
import type { Locale } from "../src/engine/protocol.ts";
import { inProject } from "./paths.ts";

const escaped = (text: string) => text.replace(/[&<>"]/g, (it) => `&#${it.charCodeAt(0)};`);

/** `{{ko KEY}}` is a message that must be there before any script runs. */
export function page(folder: string, module: WebAssembly.Module): string {
  const [engine, source] = [new Engine(module), process.env.GRIDWALK_SOURCE_URL];
  const parts: Record<string, string> = {
    folder,
    symbols: readFileSync(inProject("crates/render/assets/symbols.svg"), "utf8"),
    source: source ? `href="${escaped(source)}"` : "hidden",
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
