// The standard streams and a folder of files, behind as much of `fs` as solutions use.

import { Buffer } from "buffer";
import path from "path-browserify";

import type { Order } from "../../engine/protocol.ts";
import type { Meter } from "../meter.ts";
import type { EventLoop } from "./event-loop.ts";

export const FOLDER = "/program";

/** A path, or a descriptor. */
type File = string | number;
type Data = string | Uint8Array;
type Options = BufferEncoding | { encoding?: BufferEncoding } | undefined;
type BufferEncoding = Parameters<Buffer["toString"]>[0];

const STREAMS = ["/dev/stdin", "/dev/stdout", "/dev/stderr"];

export class Files {
  readonly #contents: Map<string, Buffer>;
  /** What is left to read, by descriptor. */
  readonly #unread: Buffer[];
  readonly #meter: Meter;
  readonly #afterWriting: () => void;

  constructor({ input, files }: Order, meter: Meter, afterWriting: () => void) {
    const all = [...files, [STREAMS[0], input ?? ""]];
    this.#contents = new Map(all.map(([name, text]) => [resolved(name), Buffer.from(text)]));
    this.#unread = [this.#open(STREAMS[0]), Buffer.alloc(0), Buffer.alloc(0)];
    this.#meter = meter;
    this.#afterWriting = afterWriting;
  }

  readRest(file: File): Buffer {
    return typeof file === "number" ? this.#take(file, Infinity) : this.#open(file);
  }

  write(file: File, data: Data, appends = false): number {
    const bytes = Buffer.from(data as string);
    const descriptor = typeof file === "number" ? file : STREAMS.indexOf(resolved(file));
    if (descriptor === 1 || descriptor === 2) this.#meter.print(descriptor, bytes);
    else {
      const name = resolved(String(file));
      const before = appends ? this.#contents.get(name) : undefined;
      this.#contents.set(name, before ? Buffer.concat([before, bytes]) : bytes);
      this.#meter.countWritten(bytes.length);
    }
    this.#afterWriting();
    return bytes.length;
  }

  module(loop: EventLoop): object {
    const readFileSync = (file: File, options?: Options) => {
      const encoding = typeof options === "object" ? options?.encoding : options;
      return encoding ? this.readRest(file).toString(encoding) : this.readRest(file);
    };
    const later = (file: File, options?: Options) =>
      new Promise<void>((resolve) => loop.schedule(resolve)).then(() =>
        readFileSync(file, options),
      );
    return {
      appendFileSync: (file: File, data: Data) => void this.write(file, data, true),
      closeSync: () => {},
      existsSync: (file: string) => this.#contents.has(resolved(file)),
      openSync: (file: string) => this.#unread.push(this.#open(file)) - 1,
      promises: { readFile: later },
      readFile: (file: File, ...rest: unknown[]) => {
        const done = rest.pop() as (error: unknown, data?: Data) => void;
        later(file, rest[0] as Options).then((data) => done(null, data), done);
      },
      readFileSync,
      readSync: (descriptor: number, into: Uint8Array, offset = 0, most = into.length - offset) => {
        const bytes = this.#take(descriptor, most);
        into.set(bytes, offset);
        return bytes.length;
      },
      writeFileSync: (file: File, data: Data) => void this.write(file, data),
      writeSync: (descriptor: number, data: Data) => this.write(descriptor, data),
    };
  }

  #take(descriptor: number, most: number): Buffer {
    const unread = this.#unread[descriptor];
    const taken = unread.subarray(0, most);
    this.#unread[descriptor] = unread.subarray(taken.length);
    return taken;
  }

  #open(file: string): Buffer {
    const content = this.#contents.get(resolved(file));
    if (content) return content;
    const error = new Error(`ENOENT: no such file or directory, open '${file}'`);
    throw Object.assign(error, { code: "ENOENT" });
  }
}

const resolved = (file: string) => path.resolve(FOLDER, file);
