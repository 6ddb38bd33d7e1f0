// @ts-check
// A warm worker for Node. The protocol is described in ../warden/warm.rs.
//
// Each case runs in a new context, with its own `process`, `console` and timers. It is over when
// the event loop is empty. A program that asks for anything else spoils the worker.
"use strict";

const { Console } = require("console");
const fs = require("fs");
const path = require("path");
const { Readable, Writable } = require("stream");
const vm = require("vm");

const MODULES = ["assert", "fs", "os", "path", "readline", "util"];
const WRITERS = ["appendFileSync", "writeFileSync", "writeSync"];
/** Node reads a file in pieces of this size, and a program may wrongly take each for the whole. */
const CHUNK_BYTES = 64 * 1024;
/** Thrown to unwind the program's stack when it calls `process.exit`. */
const EXIT = Symbol("exit");

const file = process.argv[2];
const { GRIDWALK_ORDERS: ordersPath = "", GRIDWALK_REPLIES: repliesPath = "" } = process.env;
const filename = path.resolve(file);
const source = fs.readFileSync(filename, "utf8").replace(/^#!/, "//");
const script = new vm.Script(
  `(function (exports, require, module, __filename, __dirname) {${source}\n})`,
  { filename },
);

class Case {
  started = process.hrtime.bigint();
  /** @type {number | undefined} The exit status, once the program has ended by itself. */
  status = undefined;
  isSpoiled = false;
  /** @type {(() => void)[]} Each stops something that would keep the event loop alive. */
  cleanUps = [];
  stdout = this.sink(1);
  stderr = this.sink(2);
  /** @type {Readable | undefined} */
  stdin = undefined;
  process = this.standInProcess();

  /** @param {number} descriptor */
  sink(descriptor) {
    /** @type {(chunk: Buffer, encoding: string, done: () => void) => void} */
    const write = (chunk, _, done) => {
      if (this.status === undefined) fs.writeSync(descriptor, chunk);
      done();
    };
    return Object.assign(new Writable({ write }), { fd: descriptor });
  }

  /** Reads nothing until it is asked to, because a program may want only its descriptor. */
  openInput() {
    const stdin = new Readable({
      read() {
        setImmediate(() => {
          const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
          const length = fs.readSync(0, chunk);
          this.push(length > 0 ? chunk.subarray(0, length) : null);
        });
      },
    });
    this.cleanUps.push(() => stdin.destroy());
    return Object.assign(stdin, { fd: 0 });
  }

  standInProcess() {
    const own = {
      argv: [process.argv[0], filename],
      cwd: process.cwd,
      env: { ...process.env },
      exitCode: undefined,
      hrtime: process.hrtime,
      nextTick: process.nextTick,
      platform: process.platform,
      stderr: this.stderr,
      stdout: this.stdout,
      exit: (/** @type {number | undefined} */ status) => {
        this.end(status ?? own.exitCode ?? 0);
        throw EXIT;
      },
    };
    return new Proxy(own, {
      get: (target, key) => {
        if (key === "stdin") return (this.stdin ??= this.openInput());
        this.isSpoiled ||= !(key in target);
        return Reflect.get(target, key);
      },
    });
  }

  /** @param {string} name */
  require(name) {
    const bare = name.replace(/^node:/, "");
    if (bare === "process") return this.process;
    if (!MODULES.includes(bare)) {
      this.isSpoiled = true;
      throw EXIT;
    }
    // What the program assigns lands on the heir, and not on the module that later cases get.
    const module = require(bare);
    if (typeof module === "function") return module;
    const heir = Object.create(module);
    // After a real `process.exit`, no `catch` or `finally` would run and write.
    for (const name of bare === "fs" ? WRITERS : []) {
      heir[name] = (/** @type {unknown[]} */ ...parameters) =>
        this.status === undefined ? module[name](...parameters) : 0;
    }
    return heir;
  }

  /**
   * @template Handle
   * @param {(...parameters: any[]) => Handle} set
   * @param {(handle: Handle) => void} clear
   */
  timer(set, clear) {
    return (/** @type {any[]} */ ...parameters) => {
      const handle = set(...parameters);
      this.cleanUps.push(() => clear(handle));
      return handle;
    };
  }

  run() {
    const context = vm.createContext({
      console: new Console(this.stdout, this.stderr),
      process: this.process,
      setImmediate: this.timer(setImmediate, clearImmediate),
      setInterval: this.timer(setInterval, clearInterval),
      setTimeout: this.timer(setTimeout, clearTimeout),
      ...{ Buffer, clearImmediate, clearInterval, clearTimeout, queueMicrotask, structuredClone },
    });
    context.global = vm.runInContext("globalThis", context);
    const module = { exports: {} };
    const required = Object.assign(this.require.bind(this), { main: module });
    const main = script.runInContext(context);
    main.call(module.exports, module.exports, required, module, filename, path.dirname(filename));
  }

  /** @param {unknown} error */
  fail(error) {
    if (error !== EXIT) new Console(this.stderr).error(error);
    this.end(1);
  }

  /** @param {number} status */
  end(status) {
    this.status ??= status;
    for (const cleanUp of this.cleanUps.splice(0)) cleanUp();
  }

  reply() {
    this.end(this.process.exitCode ?? 0);
    return this.isSpoiled
      ? "spoiled"
      : `${this.status} ${process.hrtime.bigint() - this.started} 0`;
  }
}

/** @type {Case | undefined} */
let current;
const [orders, replies] = [fs.openSync(ordersPath, "r"), fs.openSync(repliesPath, "w")];
process.on("uncaughtException", (error) => (current ? current.fail(error) : process.exit(1)));
process.on("beforeExit", () => {
  fs.writeSync(replies, `${current?.reply() ?? "ready"}\n`);
  if (fs.readSync(orders, Buffer.alloc(64)) === 0) process.exit(0);
  const next = (current = new Case());
  setImmediate(() => next.run());
});
