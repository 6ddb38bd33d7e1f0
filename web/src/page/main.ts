// Starts the site once its module has arrived.

import { Engine } from "../engine/engine.ts";
import { keepSite } from "../offline/client.ts";
import { element } from "./dom.ts";
import { Site } from "./site.ts";

async function start(): Promise<void> {
  // Streaming would need the host to know the file's type, and not all do.
  const response = await fetch(new URL("gridwalk.wasm", import.meta.url));
  new Site(new Engine(await WebAssembly.compile(await response.arrayBuffer())));
  document.body.classList.add("started");
  keepSite();
}

start().catch((error: unknown) => {
  element("cannot-start").style.animation = "none";
  reportError(error);
});
