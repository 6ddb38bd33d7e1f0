// Node's modules, as far as solutions use them.

import { Buffer } from "buffer";
import { EventEmitter } from "events";
import path from "path-browserify";

import { consoleOn, format } from "./console.ts";
import type { EventLoop } from "./event-loop.ts";
import { FOLDER, type Files } from "./files.ts";
import { InputStream, readline } from "./readline.ts";

export interface Machine {
  filename: string;
  /** The command line, after the file. */
  words: string[];
  files: Files;
  loop: EventLoop;
  exit: (status: number) => never;
  /** What a stand-in lacks is no fault of the program's, so this ends the judging. */
  lack: (name: string) => never;
}

/** Editors add imports of these by themselves, so a program often has one that it never uses. */
const ABSENT =
  /^(assert|child_process|cluster|constants|crypto|dgram|dns|domain|fs|http[s2]?|inspector|module|net|path|perf_hooks|punycode|querystring|repl|stream|string_decoder|test|timers|tls|tty|url|util|v8|vm|worker_threads|zlib)(\/|$)/;
/** Asked for by the language itself, a bundler's output or our probes, of objects that may lack them. */
const OPTIONAL = ["then", "toJSON", "__esModule", "inspect", "constructor", "length", "size"];

/** Any other member is made by `missing`. */
function partial<T extends object>(
  name: string,
  members: T,
  missing: (name: string) => unknown,
): T {
  return new Proxy(members, {
    get: (target, key): unknown =>
      key in target || typeof key === "symbol" || OPTIONAL.includes(key)
        ? Reflect.get(target, key)
        : missing(`${name}.${key}`),
  });
}

function standInProcess({ filename, words, files, loop, exit, lack }: Machine) {
  const sink = (name: string, fd: 1 | 2) => {
    const write = (data: string | Uint8Array, ...rest: unknown[]) => {
      files.write(fd, data);
      const done = rest.at(-1);
      if (typeof done === "function") loop.schedule(done as () => void);
      return true;
    };
    return partial(name, { fd, isTTY: undefined, write, end: (data = "") => write(data) }, lack);
  };
  // A program can only log these, so any value serves.
  const gauges = {
    hrtime: Object.assign(() => [0, 0], { bigint: () => 0n }),
    memoryUsage: () => ({ rss: 0, heapTotal: 0, heapUsed: 0, external: 0 }),
    uptime: () => 0,
  };
  const process = Object.assign(new EventEmitter(), gauges, {
    argv: ["/usr/bin/node", filename, ...words],
    cwd: () => FOLDER,
    env: {},
    execArgv: [],
    exit: (status?: number): never => {
      process.emit("exit", status ?? process.exitCode ?? 0);
      return exit(status ?? process.exitCode ?? 0);
    },
    exitCode: undefined as number | undefined,
    nextTick: (callback: (...parameters: unknown[]) => void, ...rest: unknown[]) =>
      queueMicrotask(() => callback(...rest)),
    platform: "linux",
    stderr: sink("process.stderr", 2),
    stdin: new InputStream(loop, () => files.readRest(0)),
    stdout: sink("process.stdout", 1),
  });
  return process;
}

function assert(holds: unknown, message = "Assertion failed"): void {
  if (!holds) throw Object.assign(new Error(message), { name: "AssertionError" });
}

export function standIns(machine: Machine) {
  const { files, loop, lack } = machine;
  const process = standInProcess(machine);
  const createReadStream = (file: string) => new InputStream(loop, () => files.readRest(file));
  const members = {
    assert: Object.assign(assert.bind(null), { ok: assert }),
    buffer: { Buffer },
    console: consoleOn((fd, text) => files.write(fd, text)),
    events: Object.assign(EventEmitter, { EventEmitter }),
    fs: { ...files.module(loop), createReadStream },
    os: { EOL: "\n", platform: () => "linux", type: () => "Linux" },
    path: { ...path, resolve: (...parts: string[]) => path.resolve(FOLDER, ...parts) },
    readline: { ...readline },
    "readline/promises": { ...readline },
    util: { format },
  };
  /** It may be imported, and is lacked only once it is used. */
  const placeholder = (name: string): object => {
    const use = () => lack(name);
    return new Proxy(function () {}, { apply: use, construct: use, get: use });
  };
  const modules = new Map<string, object>([
    ["process", partial("process", process, lack)],
    ...Object.entries(members).map(([name, it]) => [name, partial(name, it, placeholder)] as const),
  ]);
  const require = (wanted: string): object => {
    const name = wanted.replace(/^node:/, "");
    const absent = () => partial(name, () => lack(name), placeholder);
    return modules.get(name) ?? (ABSENT.test(name) ? absent() : lack(name));
  };
  return { process, require };
}
