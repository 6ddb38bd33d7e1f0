// Fetches a language's runtime, and starts a worker with it.
//
// The worker comes from a blob, so that it inherits the page's content security policy; a static
// host sends none with a file. The page does the fetching, because Firefox lets no service worker
// answer for such a worker.

import type { Language } from "../engine/protocol.ts";

/** The first message to a worker: its runtime's other files, by name. */
export type Supplies = Record<string, Blob>;

export interface Runtime {
  script: string;
  supplies: Supplies;
}

/** The language's runtime could not be fetched. */
export class Unavailable extends Error {}

async function download(path: string): Promise<Blob> {
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok) throw new Error(response.statusText);
  const type = path.endsWith(".wasm") ? "application/wasm" : "text/javascript";
  return new Blob([await response.blob()], { type });
}

export async function fetchRuntime(language: Language): Promise<Runtime> {
  const names = language === "python" ? PYTHON.files : [];
  const paths = [`${language}.js`, ...names.map((it) => `../${PYTHON.folder}/${it}`)];
  const [script, ...files] = await Promise.all(paths.map(download)).catch((cause: unknown) => {
    throw new Unavailable(language, { cause });
  });
  const supplies = Object.fromEntries(names.map((name, index) => [name, files[index]]));
  return { script: URL.createObjectURL(script), supplies };
}

/** Resolves once the worker says that it is ready. */
export function startWorker({ script, supplies }: Runtime): Promise<Worker> {
  return new Promise((resolve, reject) => {
    const worker = new Worker(script, { type: "module" });
    worker.onmessage = () => resolve(worker);
    worker.onerror = ({ message }) => {
      worker.terminate();
      reject(new Error(message));
    };
    worker.postMessage(supplies);
  });
}
