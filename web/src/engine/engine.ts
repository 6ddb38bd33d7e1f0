// The page's own instance of the module, which speaks of one problem in one language.

import { Instance } from "./instance.ts";
import type { Context, Questions } from "./protocol.ts";

export class Engine {
  readonly module: WebAssembly.Module;
  readonly context: Context = { locale: "en", problem: "" };
  #instance: Instance;

  constructor(module: WebAssembly.Module) {
    this.module = module;
    this.#instance = new Instance(module);
  }

  ask<Name extends Exclude<keyof Questions, "judge">>(
    name: Name,
    details: Questions[Name][0],
    file?: Uint8Array,
  ): Questions[Name][1] {
    try {
      return this.#instance.ask(this.context, name, details, file);
    } catch (error) {
      // An instance that has trapped may hold half of anything.
      this.#instance = new Instance(this.module);
      throw error;
    }
  }

  /** A file's text or its name, in whichever encoding it was saved. */
  decode(bytes: Uint8Array): string {
    return this.ask("decode", {}, bytes);
  }

  say(key: string, values: Record<string, string> = {}): string {
    return this.ask("say", { key, values });
  }
}
