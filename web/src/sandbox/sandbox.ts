// Keeps a worker that runs one language's programs, and replaces it when it is stuck or spoiled.

import type { Language, Order, Reply } from "../engine/protocol.ts";
import { type Runtime, fetchRuntime, startWorker } from "./runtime.ts";

/** A worker says "ready" once, and then gives this for each order. */
export interface Outcome {
  reply: Reply;
  isSpoiled: boolean;
}

/** The sandbox itself has failed, which says nothing about the program. */
export interface Failure {
  failure: string;
}

/** A worker stops an endless program by itself. It is ended if it has not done so this much later. */
const GRACE_MILLISECONDS = 1500;
/** A run that is cancelled gets this long to end by itself, which saves starting Python again. */
const PARTING_MILLISECONDS = 200;

export class Sandbox {
  readonly #language: Language;
  #runtime: Runtime | undefined;
  #worker: Promise<Worker> | undefined;
  #latest: Promise<Reply> | undefined;
  #isUsed = false;
  isLoaded = false;

  constructor(language: Language) {
    this.#language = language;
  }

  start(): Promise<Worker> {
    return (this.#worker ??= this.#load());
  }

  async #load(): Promise<Worker> {
    try {
      const worker = await startWorker((this.#runtime ??= await fetchRuntime(this.#language)));
      this.isLoaded = true;
      return worker;
    } catch (error) {
      this.#worker = undefined;
      throw error;
    }
  }

  /** It waits its turn, since a cancelled judging may still have a run under way. */
  run(order: Order, signal: AbortSignal): Promise<Reply> {
    const next = () => this.#runNow(order, signal);
    return (this.#latest = this.#latest?.then(next, next) ?? next());
  }

  async #runNow(order: Order, signal: AbortSignal): Promise<Reply> {
    // Only JavaScript starts quickly enough to get a new worker for a single run.
    const wantsNew = this.#language === "javascript" && (order.isExact || order.input === null);
    if (wantsNew && this.#isUsed) this.#discard();
    const worker = await this.start();
    signal.throwIfAborted();
    this.#isUsed ||= order.input !== null;
    const ended = await outcome(worker, order, signal);
    if ("failure" in ended || ended.isSpoiled) this.#discard();
    if ("failure" in ended) throw new Error(ended.failure);
    return ended.reply;
  }

  #discard(): void {
    void this.#worker?.then((worker) => worker.terminate());
    [this.#worker, this.#isUsed, this.isLoaded] = [undefined, false, false];
  }
}

function outcome(worker: Worker, order: Order, signal: AbortSignal): Promise<Outcome | Failure> {
  return new Promise((resolve) => {
    const settle = (outcome: Outcome | Failure) => {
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
    worker.onmessage = ({ data }: MessageEvent<Outcome | Failure>) => settle(data);
    worker.postMessage(order);
  });
}
