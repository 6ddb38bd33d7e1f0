// Keeps a worker that runs one language's programs, and replaces it when it is stuck or spoiled.

import type { Language, Order, Reply } from "../engine/protocol.ts";

/** A worker says "ready" once, and then gives this for each order. */
export interface Outcome {
  reply: Reply;
  isSpoiled: boolean;
}

/** A worker stops an endless program by itself. It is ended if it has not done so this much later. */
const GRACE_MILLISECONDS = 1500;
/** A run that is cancelled gets this long to end by itself, which saves starting Python again. */
const PARTING_MILLISECONDS = 200;

/** The language's runtime could not be fetched or started. */
export class Unavailable extends Error {}

export class Sandbox {
  readonly #script: string;
  /** Whether a worker is cheap enough to start for a single run. */
  readonly #isDisposable: boolean;
  #worker: Promise<Worker> | undefined;
  #latest: Promise<Reply> | undefined;
  #isUsed = false;
  isLoaded = false;

  constructor(language: Language) {
    // A worker from a blob inherits the page's content security policy. One from a file would get
    // only what the host sends with it, and a static host sends none.
    const address = JSON.stringify(new URL(`${language}.js`, import.meta.url));
    this.#script = URL.createObjectURL(
      new Blob([`import ${address};`], { type: "text/javascript" }),
    );
    this.#isDisposable = language === "javascript";
  }

  start(): Promise<Worker> {
    return (this.#worker ??= new Promise((resolve, reject) => {
      const worker = new Worker(this.#script, { type: "module" });
      worker.onmessage = () => {
        this.isLoaded = true;
        resolve(worker);
      };
      worker.onerror = () => {
        worker.terminate();
        this.#worker = undefined;
        reject(new Unavailable());
      };
    }));
  }

  /** It waits its turn, since a cancelled judging may still have a run under way. */
  run(order: Order, signal: AbortSignal): Promise<Reply> {
    const next = () => this.#runNow(order, signal);
    return (this.#latest = this.#latest?.then(next, next) ?? next());
  }

  async #runNow(order: Order, signal: AbortSignal): Promise<Reply> {
    if (this.#isDisposable && this.#isUsed && (order.isExact || order.input === null)) {
      this.#discard();
    }
    const worker = await this.start();
    signal.throwIfAborted();
    this.#isUsed ||= order.input !== null;
    const { reply, isSpoiled } = await outcome(worker, order, signal);
    if (isSpoiled) this.#discard();
    return reply;
  }

  #discard(): void {
    void this.#worker?.then((worker) => worker.terminate());
    [this.#worker, this.#isUsed, this.isLoaded] = [undefined, false, false];
  }
}

function outcome(worker: Worker, order: Order, signal: AbortSignal): Promise<Outcome> {
  return new Promise((resolve) => {
    const settle = (outcome: Outcome) => {
      clearTimeout(timer);
      signal.removeEventListener("abort", hurry);
      resolve(outcome);
    };
    const giveUp = () => {
      const [exit, milliseconds] = [{ OutOfTime: { is_idle: false } }, order.milliseconds];
      const ran = { exit, output: "", errors: "", milliseconds, hitForeignLimit: false };
      settle({ reply: { ran }, isSpoiled: true });
    };
    let timer = setTimeout(giveUp, order.milliseconds + GRACE_MILLISECONDS);
    const hurry = () => {
      clearTimeout(timer);
      timer = setTimeout(giveUp, PARTING_MILLISECONDS);
    };
    signal.addEventListener("abort", hurry);
    worker.onerror = (event) => event.preventDefault();
    worker.onmessage = ({ data }: MessageEvent<Outcome>) => settle(data);
    worker.postMessage(order);
  });
}
