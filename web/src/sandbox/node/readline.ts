// An input that arrives as events: whole, as from `process.stdin`, or by lines through `readline`.

import type { Buffer } from "buffer";
import { EventEmitter } from "events";

import type { EventLoop } from "./event-loop.ts";

interface Output {
  write(text: string): unknown;
}

interface Options {
  input: InputStream;
  output?: Output;
  prompt?: string;
}

/** Yields each `name` event until `last`, including those that come while nobody is waiting. */
function eventsOf(emitter: EventEmitter, name: string, last: string): AsyncGenerator<unknown> {
  const waiting: unknown[] = [];
  let [hasEnded, wake] = [false, () => {}];
  emitter.on(name, (it) => (waiting.push(it), wake()));
  emitter.on(last, () => ((hasEnded = true), wake()));
  return (async function* () {
    for (let next = 0; next < waiting.length || !hasEnded;) {
      if (next < waiting.length) yield waiting[next++];
      else await new Promise<void>((resolve) => (wake = resolve));
    }
  })();
}

/** All of it comes as one chunk, in a task after the first listener was added. */
export class InputStream extends EventEmitter {
  readonly fd = 0;
  readonly #readRest: () => Buffer;
  #isText = false;
  #isFlowing = false;
  #chunk: Buffer | string | null = null;

  constructor(loop: EventLoop, readRest: () => Buffer) {
    super();
    this.#readRest = readRest;
    this.on("newListener", () => {
      if (!this.#isFlowing) loop.schedule(() => this.#deliver(loop));
      this.#isFlowing = true;
    });
  }

  setEncoding(): this {
    this.#isText = true;
    return this;
  }

  resume = (): this => this;
  pause = (): this => this;
  destroy = (): this => this.removeAllListeners();

  read(): Buffer | string | null {
    const chunk = this.#chunk;
    this.#chunk = null;
    return chunk;
  }

  [Symbol.asyncIterator](): AsyncGenerator<unknown> {
    return eventsOf(this, "data", "end");
  }

  #deliver(loop: EventLoop): void {
    const bytes = this.#readRest();
    if (bytes.length > 0) {
      this.#chunk = this.#isText ? bytes.toString() : bytes;
      this.emit("data", this.#chunk);
      this.emit("readable");
    }
    loop.schedule(() => (this.emit("end"), this.emit("close")));
  }
}

class Interface extends EventEmitter {
  readonly #output: Output | undefined;
  #prompt: string;
  #asker: ((line: string) => void) | undefined;
  #lines: AsyncGenerator<unknown> | undefined;
  #isClosed = false;

  constructor({ input, output, prompt = "> " }: Options) {
    super();
    [this.#output, this.#prompt] = [output, prompt];
    // As in Node, the rest of a chunk is still delivered after `close`.
    input.on("data", (chunk: Buffer | string) => {
      if (this.#isClosed) return;
      for (const line of chunk
        .toString()
        .replace(/\r?\n$/, "")
        .split(/\r?\n/)) {
        const asker = this.#asker;
        this.#asker = undefined;
        if (asker) asker(line);
        else this.emit("line", line);
      }
    });
    input.on("end", () => this.close());
  }

  /** Serves both the callback and the promise form. */
  question(query: string, callback?: (line: string) => void): Promise<string> {
    this.#output?.write(query);
    return new Promise((resolve) => (this.#asker = callback ?? resolve));
  }

  setPrompt = (prompt: string): void => void (this.#prompt = prompt);
  prompt = (): void => void this.#output?.write(this.#prompt);
  resume = (): this => this;
  pause = (): this => this;

  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.emit("close");
  }

  [Symbol.asyncIterator](): AsyncGenerator<unknown> {
    return (this.#lines ??= eventsOf(this, "line", "close"));
  }
}

export const readline = {
  createInterface: (first: Options | InputStream, output?: Output): Interface =>
    new Interface(first instanceof InputStream ? { input: first, output } : first),
};
