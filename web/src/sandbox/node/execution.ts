// One run of a program, with the globals and modules that Node would give it.

import { Buffer } from "buffer";
import { EventEmitter } from "events";
import path from "path-browserify";

import type { Exit, Order, Reply } from "../../engine/protocol.ts";
import { Meter } from "../meter.ts";
import { consoleOn, describeCrash, format, isStackOverflow } from "./console.ts";
import { EventLoop } from "./event-loop.ts";
import { FOLDER, Files } from "./files.ts";
import { InputStream, readline } from "./readline.ts";

/** Of about 4 bytes each. */
const MOST_CELLS = 100_000_000;
/** Reading the clock costs as much as many turns of a loop. */
const TURNS_PER_POLL = 256;
/** Thrown to unwind the program's stack once its run has ended. */
const ENDED = new Error("ended");
/** Asked for by the language itself, or by a bundler's output, of objects that may lack them. */
const OPTIONAL = ["then", "toJSON", "__esModule", "inspect", "constructor"];

const evaluate = eval;

export class Execution {
  readonly #order: Order;
  readonly #meter: Meter;
  readonly #loop = new EventLoop();
  readonly #files: Files;
  readonly #process;
  #cells = 0;

  constructor(order: Order) {
    this.#order = order;
    this.#meter = new Meter(order);
    this.#files = new Files(order, this.#meter, () => this.#poll());
    this.#process = this.#standInProcess();
  }

  async run(): Promise<Reply> {
    const { name, source, input } = this.#order;
    const filename = `${FOLDER}/${name}`;
    const [modules, module] = [this.#modules(), { exports: {}, filename }];
    const require = (wanted: string) =>
      modules.get(wanted.replace(/^node:/, "")) ?? this.#lack(wanted);
    let turns = 0;
    Object.assign(globalThis, this.#loop.globals(), {
      Buffer,
      console: modules.get("console"),
      global: globalThis,
      // The module puts a call of this at the top of every loop.
      gw_poll: () => ++turns % TURNS_PER_POLL === 0 && this.#poll(),
      process: modules.get("process"),
    });
    this.#loop.schedule(() => {
      const main = evaluate(
        `(function (exports, require, module, __filename, __dirname) {${source.replace(/^#!/, "//")}\n})\n//# sourceURL=${name}`,
      ) as (...parameters: unknown[]) => void;
      const parameters = [Object.assign(require, { main: module }), module, filename, FOLDER];
      if (input !== null) main.call(module.exports, module.exports, ...parameters);
    });
    await this.#drain();
    this.#loop.schedule(() => this.#process.emit("exit", this.#process.exitCode ?? 0));
    await this.#drain();
    this.#meter.exit ??= { Status: this.#process.exitCode ?? 0 };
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

  /** A member that a stand-in lacks is no fault of the program's, so it ends the judging. */
  #partial<T extends object>(name: string, members: T): T {
    return new Proxy(members, {
      get: (target, key): unknown =>
        key in target || typeof key === "symbol" || OPTIONAL.includes(key)
          ? Reflect.get(target, key)
          : this.#lack(`${name}.${key}`),
    });
  }

  #standInProcess() {
    const sink = (fd: 1 | 2) => {
      const write = (data: string | Uint8Array, ...rest: unknown[]) => {
        this.#files.write(fd, data);
        const done = rest.at(-1);
        if (typeof done === "function") this.#loop.schedule(done as () => void);
        return true;
      };
      const end = (data = "") => write(data);
      return this.#partial(fd === 1 ? "stdout" : "stderr", { fd, isTTY: undefined, write, end });
    };
    const process = Object.assign(new EventEmitter(), {
      argv: ["/usr/bin/node", `${FOLDER}/${this.#order.name}`],
      cwd: () => FOLDER,
      env: {},
      execArgv: [],
      exit: (status?: number): never => {
        process.emit("exit", status ?? process.exitCode ?? 0);
        this.#end({ Status: (status ?? process.exitCode ?? 0) & 0xff });
      },
      exitCode: undefined as number | undefined,
      nextTick: (callback: (...parameters: unknown[]) => void, ...rest: unknown[]) =>
        queueMicrotask(() => callback(...rest)),
      platform: "linux",
      stderr: sink(2),
      stdin: new InputStream(this.#loop, () => this.#files.readRest(0)),
      stdout: sink(1),
    });
    return process;
  }

  #modules(): Map<string, object> {
    const [loop, files] = [this.#loop, this.#files];
    const createReadStream = (file: string) => new InputStream(loop, () => files.readRest(file));
    const members = {
      buffer: { Buffer },
      console: consoleOn((fd, text) => files.write(fd, text)),
      events: Object.assign(EventEmitter, { EventEmitter }),
      fs: { ...files.module(loop), createReadStream },
      os: { EOL: "\n", platform: () => "linux", type: () => "Linux" },
      path: { ...path, resolve: (...parts: string[]) => path.resolve(FOLDER, ...parts) },
      process: this.#process,
      readline: { ...readline },
      "readline/promises": { ...readline },
      util: { format },
    };
    return new Map(Object.entries(members).map(([name, it]) => [name, this.#partial(name, it)]));
  }
}
