// Runs Python programs in Pyodide. `harness.py` does all that can be done from within Python.

import type * as Pyodide from "pyodide";

import warmWorker from "../../../../crates/runner/src/workers/worker.py";
import type { Order } from "../../engine/protocol.ts";
import { Meter } from "../meter.ts";
import type { Outcome } from "../sandbox.ts";
import { serve } from "../serve.ts";
import harness from "./harness.py";

interface Harness {
  /** Takes an order, and gives an `Ending`, both as JSON. */
  run(order: string): string;
}

interface Ending {
  status: number;
  lacks: string | null;
  hit_foreign_limit: boolean;
}

/** More than the contest allows, and little enough for a phone. */
const MOST_MEMORY = 384 << 20;
const PAGE_BYTES = 1 << 16;
const SIGINT = 2;
/** A steady signal would interrupt its own handler, or always land in the program's own `try`. */
const SIGNAL_CHANCE = 1 / 4;

let meter: Meter | undefined;

/** An allocation that is refused here becomes a `MemoryError`. */
function limitMemory(): void {
  const memories: { grow: (pages: number) => number } = WebAssembly.Memory.prototype;
  memories.grow = new Proxy(memories.grow, {
    apply(grow, memory: WebAssembly.Memory, [pages]: [number]) {
      if (memory.buffer.byteLength + pages * PAGE_BYTES > MOST_MEMORY) throw new RangeError();
      return grow.call(memory, pages);
    },
  });
}

function connectMeter(python: Pyodide.PyodideAPI): void {
  const stream = (descriptor: 1 | 2) => ({
    write: (bytes: Uint8Array) => (meter?.print(descriptor, bytes.slice()), bytes.length),
  });
  python.setStdout(stream(1));
  python.setStderr(stream(2));

  const files = python.FS;
  files.write = new Proxy(files.write, {
    apply(write, _, parameters: Parameters<typeof files.write>) {
      const [{ object }, , , length] = parameters;
      const isFile = files.isFile(object.mode);
      if (isFile) meter?.countWritten(length);
      return isFile && meter?.exit ? length : write.apply(files, parameters);
    },
  });

  // Pyodide polls what it takes to be shared memory. A static host allows none, so a getter decides.
  const signals = Object.defineProperty({}, 0, {
    get: () => (meter?.isOver() && Math.random() < SIGNAL_CHANCE ? SIGINT : 0),
    set: () => {},
  });
  python.setInterruptBuffer(signals as Uint8Array);
}

async function load(): Promise<Harness> {
  const indexURL = new URL(`../${PYTHON_FOLDER}/`, import.meta.url).href;
  const { loadPyodide } = (await import(`${indexURL}pyodide.mjs`)) as typeof Pyodide;
  const python = await loadPyodide({ indexURL, jsglobals: {}, env: { PYTHONHASHSEED: "0" } });
  python.FS.writeFile("worker.py", warmWorker);
  python.FS.writeFile("harness.py", harness);
  limitMemory();
  connectMeter(python);
  return python.pyimport("harness") as Harness;
}

function run(harness: Harness, order: Order): Outcome {
  const current = (meter = new Meter(order));
  try {
    const ending = JSON.parse(harness.run(JSON.stringify(order))) as Ending;
    current.exit ??= { Status: ending.status };
    current.lacks = ending.lacks ?? undefined;
    current.hitForeignLimit = ending.hit_foreign_limit;
    return { reply: current.reply(), isSpoiled: false };
  } catch (error) {
    // The interpreter itself has died, which it does when the browser's stack runs out.
    current.exit ??= { Status: 1 };
    const ran = { ...current.run(), errors: String(error), hitForeignLimit: true };
    return { reply: { ran }, isSpoiled: true };
  } finally {
    meter = undefined;
  }
}

// Pyodide only logs some failures to fetch its files, and then waits for ever.
addEventListener("unhandledrejection", ({ reason }) => reportError(reason));
load().then((harness) => serve((order) => run(harness, order)), reportError);
