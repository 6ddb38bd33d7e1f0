// One instance of the module. Asyncify lets it wait for a promise in the middle of a request.

import type { Call, Context, Message, Questions } from "./protocol.ts";

interface Exports {
  memory: WebAssembly.Memory;
  serve(): void;
  asyncify_start_unwind(stack: number): void;
  asyncify_stop_unwind(): void;
  asyncify_start_rewind(stack: number): void;
  asyncify_stop_rewind(): void;
}

const PAGE_BYTES = 1 << 16;
/** Room for the locals of every frame that is suspended. */
const SAVED_PAGES = 4;

export class Instance {
  #exports: Exports;
  #request: unknown;
  #response: unknown;
  #answer: Uint8Array = new Uint8Array();
  #file: Uint8Array | undefined;
  /** The call that the module is suspended in. */
  #call: Call | undefined;
  #savedStack: number;

  constructor(module: WebAssembly.Module) {
    const host = {
      send: (address: number, length: number) => this.#take(address, length),
      receive: (address: number) => this.#bytes(address, this.#answer.length).set(this.#answer),
      now: () => performance.now(),
    };
    this.#exports = new WebAssembly.Instance(module, { host }).exports as unknown as Exports;
    const start = this.#exports.memory.grow(SAVED_PAGES) * PAGE_BYTES;
    new Uint32Array(this.#exports.memory.buffer, start, 2).set([
      start + 8,
      start + SAVED_PAGES * PAGE_BYTES,
    ]);
    this.#savedStack = start;
  }

  /** Any question that runs no program is answered at once. */
  ask<Name extends Exclude<keyof Questions, "judge">>(
    context: Context,
    name: Name,
    details: Questions[Name][0],
    file?: Uint8Array,
  ): Questions[Name][1] {
    this.#request = { ...context, question: { [name]: details } };
    this.#file = file;
    this.#exports.serve();
    return this.#response as Questions[Name][1];
  }

  async judge(
    context: Context,
    submission: Questions["judge"][0],
    answer: (call: Call) => Promise<unknown>,
  ): Promise<Questions["judge"][1]> {
    this.#request = { ...context, question: { judge: submission } };
    for (this.#exports.serve(); this.#call; this.#exports.serve()) {
      this.#exports.asyncify_stop_unwind();
      this.#prepare(await answer(this.#call));
      this.#exports.asyncify_start_rewind(this.#savedStack);
    }
    return this.#response as Questions["judge"][1];
  }

  /** Returns the length of the answer. A call comes here twice: to suspend, and to resume. */
  #take(address: number, length: number): number {
    if (this.#call) {
      this.#exports.asyncify_stop_rewind();
      this.#call = undefined;
      return this.#answer.length;
    }
    const text = new TextDecoder().decode(this.#bytes(address, length));
    const message = JSON.parse(text) as Message;
    if (message.type === "ready") return this.#prepare(this.#request);
    if (message.type === "file") return (this.#answer = this.#file ?? new Uint8Array()).length;
    if (message.type === "done") {
      this.#response = message.body;
      return this.#prepare(null);
    }
    this.#call = message;
    this.#exports.asyncify_start_unwind(this.#savedStack);
    return 0;
  }

  #prepare(answer: unknown): number {
    // Rust's strings cannot hold half of a surrogate pair.
    const whole = (_: string, it: unknown) => (typeof it === "string" ? it.toWellFormed() : it);
    this.#answer = new TextEncoder().encode(JSON.stringify(answer ?? null, whole));
    return this.#answer.length;
  }

  #bytes(address: number, length: number): Uint8Array {
    return new Uint8Array(this.#exports.memory.buffer, address >>> 0, length);
  }
}
