// Runs Python programs in Pyodide. `harness.py` does all that can be done from within Python.

import type * as Pyodide from "pyodide";

import warmWorker from "../../../../crates/runner/src/languages/python/worker.py";
import type { Order } from "../../engine/protocol.ts";
import { Meter, isStackOverflow } from "../meter.ts";
import type { Supplies } from "../runtime.ts";
import type { Outcome } from "../sandbox.ts";
import { serve } from "../serve.ts";
import harness from "./harness.py";

interface Harness {
  imitate_contest(endRun: (status: number) => void): void;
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
/** Whether the present run has been refused memory. */
let isStarved = false;

/** An allocation that is refused here becomes a `MemoryError`. */
function limitMemory(): void {
  const memories: { grow: (pages: number) => number } = WebAssembly.Memory.prototype;
  memories.grow = new Proxy(memories.grow, {
    apply(grow, memory: WebAssembly.Memory, [pages]: [number]) {
      const fits = memory.buffer.byteLength + pages * PAGE_BYTES <= MOST_MEMORY;
      isStarved ||= !fits;
      if (!fits) throw new RangeError();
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

async function load(supplies: Supplies): Promise<Harness> {
  // Pyodide has no other way to be handed its binary.
  self.fetch = (address) =>
    Promise.resolve(new Response(supplies[(address as URL).toString().replace(/.*\//, "")]));
  const script = (name: string): Promise<unknown> => import(URL.createObjectURL(supplies[name]));
  const { loadPyodide } = (await script("pyodide.mjs")) as typeof Pyodide;
  const core = (await script("pyodide.asm.mjs")) as {
    default: Pyodide.PyodideConfig["createPyodideModule"];
  };
  const python = await loadPyodide({
    createPyodideModule: core.default,
    env: { PYTHONHASHSEED: "0" },
    indexURL: `${origin}/`,
    jsglobals: {},
  });
  python.FS.writeFile("worker.py", warmWorker);
  python.FS.writeFile("harness.py", harness);
  limitMemory();
  connectMeter(python);
  const loaded = python.pyimport("harness") as Harness;
  loaded.imitate_contest((status) => meter && (meter.exit ??= { Status: status }));
  return loaded;
}

function run(harness: Harness, order: Order): Outcome {
  const current = (meter = new Meter(order));
  isStarved = false;
  try {
    const ending = JSON.parse(harness.run(JSON.stringify(order))) as Ending;
    current.exit ??= { Status: ending.status };
    current.lacks = ending.lacks ?? undefined;
    current.hitForeignLimit = ending.hit_foreign_limit;
    return { reply: current.reply(), isSpoiled: false };
  } catch (error) {
    // The interpreter dies when the browser's stack runs out, and a full heap can fail the harness's
    // own clean-up. Any other failure is our own.
    if (!isStackOverflow(error) && !isStarved) throw error;
    current.exit ??= isStackOverflow(error) ? { Status: 1 } : "OutOfMemory";
    const ran = { ...current.run(), errors: String(error), hitForeignLimit: true };
    return { reply: { ran }, isSpoiled: true };
  } finally {
    meter = undefined;
  }
}

serve(async (supplies) => {
  const harness = await load(supplies);
  return (order) => run(harness, order);
});
