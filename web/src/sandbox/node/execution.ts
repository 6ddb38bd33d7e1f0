// One run of a program, with the globals and modules that Node would give it.

import { Buffer } from "buffer";

import type { Exit, Order, Reply } from "../../engine/protocol.ts";
import { Meter, isStackOverflow } from "../meter.ts";
import { describeCrash } from "./console.ts";
import { EventLoop } from "./event-loop.ts";
import { FOLDER, Files } from "./files.ts";
import { standIns } from "./modules.ts";

/** Of about 4 bytes each. */
const MOST_CELLS = 100_000_000;
/** Reading the clock costs as much as many turns of a loop. */
const TURNS_PER_POLL = 256;
/** Thrown to unwind the program's stack once its run has ended. */
const ENDED = new Error("ended");

const evaluate = eval;

export class Execution {
  readonly #order: Order;
  readonly #meter: Meter;
  readonly #loop = new EventLoop();
  #cells = 0;

  constructor(order: Order) {
    this.#order = order;
    this.#meter = new Meter(order);
  }

  async run(): Promise<Reply> {
    const { name, source, input } = this.#order;
    const filename = `${FOLDER}/${name}`;
    const module = { exports: {}, filename };
    const { process, require } = standIns({
      filename,
      words: this.#order.arguments,
      files: new Files(this.#order, this.#meter, () => this.#poll()),
      loop: this.#loop,
      exit: (status) => this.#end({ Status: status & 0xff }),
      lack: (name) => this.#lack(name),
    });
    let turns = 0;
    Object.assign(globalThis, this.#loop.globals(), {
      Buffer,
      console: require("console"),
      global: globalThis,
      // The module puts a call of this at the top of every loop.
      gw_poll: () => ++turns % TURNS_PER_POLL === 0 && this.#poll(),
      process: require("process"),
    });
    this.#loop.schedule(() => {
      const main = evaluate(
        `(function (exports, require, module, __filename, __dirname) {${source.replace(/^#!/, "//")}\n})\n//# sourceURL=${name}`,
      ) as (...parameters: unknown[]) => void;
      const parameters = [Object.assign(require, { main: module }), module, filename, FOLDER];
      if (input !== null) main.call(module.exports, module.exports, ...parameters);
    });
    await this.#drain();
    this.#loop.schedule(() => process.emit("exit", process.exitCode ?? 0));
    await this.#drain();
    this.#meter.exit ??= { Status: process.exitCode ?? 0 };
    return this.#meter.reply();
  }

  crash(error: unknown, line?: number): void {
    if (this.#meter.exit !== undefined) return;
    const { name, source } = this.#order;
    this.#meter.hitForeignLimit = isStackOverflow(error);
    this.#meter.print(2, Buffer.from(describeCrash(error, name, source, line)));
    this.#meter.exit ??= { Status: 1 };
  }

  allocate(cells: number): void {
    if (this.#meter.exit === undefined && (this.#cells += cells) > MOST_CELLS) {
      this.#end("OutOfMemory");
    }
  }

  #drain(): Promise<void> {
    const mustStop = () => this.#meter.isOver();
    // A browser tells the line of a syntax error only if it is uncaught.
    if (this.#order.input === null) return this.#loop.drain(mustStop, (callback) => callback());
    return this.#loop.drain(mustStop, (callback) => {
      try {
        callback();
      } catch (error) {
        // Firefox sends no event for an overflowed stack.
        this.crash(error);
      }
    });
  }

  #poll(): void {
    if (this.#meter.isOver()) throw ENDED;
  }

  #end(exit: Exit): never {
    this.#meter.exit ??= exit;
    throw ENDED;
  }

  #lack(name: string): never {
    this.#meter.lacks ??= name;
    this.#end({ Status: 1 });
  }
}
