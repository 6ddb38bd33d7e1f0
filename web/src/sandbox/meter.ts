// Collects what one run prints, and knows when it has passed a limit.

import type { Exit, Order, Reply, Run } from "../engine/protocol.ts";

/** To standard error and files together. */
const MOST_WRITTEN = 64 << 20;

const now = performance.now.bind(performance);
const decoder = new TextDecoder();

/** Firefox has words of its own for it. */
export const isStackOverflow = (error: unknown): boolean =>
  error instanceof Error && /call stack size|too much recursion/.test(error.message);

export class Meter {
  /** How the run ended. Nothing that is written later counts. */
  exit: Exit | undefined;
  /** Something that the program asked for, which the contest has and this sandbox lacks. */
  lacks: string | undefined;
  hitForeignLimit = false;
  readonly #order: Order;
  readonly #started = now();
  #output: Uint8Array[] = [];
  #errors: Uint8Array[] = [];
  #outputBytes = 0;
  #otherBytes = 0;

  constructor(order: Order) {
    this.#order = order;
  }

  /** Whether the program must stop. */
  isOver(): boolean {
    if (now() - this.#started > this.#order.milliseconds) {
      this.exit ??= { OutOfTime: { is_idle: false } };
    }
    return this.exit !== undefined;
  }

  /** The bytes must not change afterwards. */
  print(descriptor: 1 | 2, bytes: Uint8Array): void {
    if (this.exit !== undefined) return;
    (descriptor === 1 ? this.#output : this.#errors).push(bytes);
    if (descriptor === 2) this.countWritten(bytes.length);
    else if ((this.#outputBytes += bytes.length) > this.#order.mostOutput) {
      this.exit = { TooMuchOutput: { limit: this.#order.mostOutput } };
    }
  }

  countWritten(bytes: number): void {
    if ((this.#otherBytes += bytes) > MOST_WRITTEN) {
      this.exit ??= { TooMuchWritten: { limit: MOST_WRITTEN } };
    }
  }

  reply(): Reply {
    return this.lacks === undefined ? { ran: this.run() } : { lacks: this.lacks };
  }

  run(): Run {
    const [errors, kept] = [text(this.#errors), this.#order.keptErrors];
    return {
      exit: this.exit ?? { Status: 0 },
      output: text(this.#output).slice(0, this.#order.mostOutput),
      errors:
        errors.length > 2 * kept ? `${errors.slice(0, kept)}\n…\n${errors.slice(-kept)}` : errors,
      milliseconds: now() - this.#started,
      hitForeignLimit: this.hitForeignLimit,
    };
  }
}

function text(chunks: Uint8Array[]): string {
  const whole = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  chunks.reduce((offset, chunk) => (whole.set(chunk, offset), offset + chunk.length), 0);
  return decoder.decode(whole);
}
