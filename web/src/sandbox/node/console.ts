// How Node prints values, and an uncaught error.

import inspect from "object-inspect";

import { isStackOverflow } from "../meter.ts";

const shown = (value: unknown) => (typeof value === "string" ? value : inspect(value));

export function format(...values: unknown[]): string {
  const [template, ...rest] = values;
  if (typeof template !== "string" || rest.length === 0) return values.map(shown).join(" ");
  const filled = template.replace(/%([%dfisjoO])/g, (whole, letter: string) => {
    if (letter === "%") return "%";
    if (rest.length === 0) return whole;
    const value = rest.shift();
    if (!"dfi".includes(letter) || typeof value === "bigint") return shown(value);
    return shown(letter === "i" ? parseInt(String(value)) : Number(value));
  });
  return [filled, ...rest.map(shown)].join(" ");
}

export function consoleOn(write: (descriptor: 1 | 2, text: string) => void): object {
  const printer =
    (descriptor: 1 | 2) =>
    (...values: unknown[]) =>
      write(descriptor, `${format(...values)}\n`);
  const [log, error] = [printer(1), printer(2)];
  const assert = (holds: unknown) => void (holds || error("Assertion failed"));
  const timers = { time: () => {}, timeEnd: (label = "default") => log(`${label}: 1ms`) };
  return {
    log,
    info: log,
    debug: log,
    dir: log,
    table: log,
    error,
    warn: error,
    assert,
    ...timers,
  };
}

/** Begins with the innermost line of the program. Without one in the stack, `line` is taken. */
export function describeCrash(error: unknown, name: string, source: string, line = 0): string {
  const frames = error instanceof Error ? (error.stack ?? "").split(`${name}:`).slice(1) : [];
  const lines = source.split("\n");
  // Safari's stack has no lines for evaluated code, but its errors do. Our own code has an address.
  const own = error instanceof Error && "line" in error && !("sourceURL" in error) && error.line;
  const numbers =
    frames.length > 0 ? frames.map((frame) => parseInt(frame)) : [Number(own) || line];
  const message = isStackOverflow(error)
    ? "RangeError: Maximum call stack size exceeded"
    : error instanceof Error
      ? String(error)
      : `Uncaught ${inspect(error)}`;
  // A bracket that is never closed is missed only after the last line.
  const places = numbers.filter(Boolean).map((it) => `${name}:${Math.min(it, lines.length)}`);
  return [...places.slice(0, 1), message, ...places.slice(1).map((it) => `    at ${it}`), ""].join(
    "\n",
  );
}
