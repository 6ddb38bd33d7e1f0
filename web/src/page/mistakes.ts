// The Mistakes view: the catalogue, one entry at a time.

import type { Engine } from "../engine/engine.ts";
import { element, fill } from "./dom.ts";

export class MistakesView {
  readonly #engine: Engine;
  readonly #onEntry: (entry: HTMLElement) => void;
  readonly #list = element<HTMLSelectElement>("mistake-list");

  constructor(engine: Engine, onEntry: (entry: HTMLElement) => void) {
    [this.#engine, this.#onEntry] = [engine, onEntry];
    this.#list.addEventListener("change", () => this.#showEntry());
    // A wide screen has room for the whole list, and a narrow one gets a menu.
    const wide = matchMedia("(min-width: 60rem)");
    const fit = () => (this.#list.size = wide.matches ? 20 : 0);
    wide.addEventListener("change", fit);
    fit();
  }

  /** Keeps the chosen mistake, if the problem has it. */
  redraw(): void {
    const chosen = this.#list.value;
    this.#list.innerHTML = this.#engine.ask("mistakes", {});
    this.#list.selectedIndex = Math.max(
      0,
      [...this.#list.options].findIndex((it) => it.value === chosen),
    );
    this.#showEntry();
  }

  #showEntry(): void {
    fill(element("mistake"), this.#engine.ask("mistake", { id: this.#list.value }) ?? "");
    this.#onEntry(element("mistake"));
  }
}
