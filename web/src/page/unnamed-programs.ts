// Asks what each program is whose name does not say. A guess could make a learner's `sol.py` the reference.

import type { Role } from "../engine/protocol.ts";
import type { Text } from "../stored/own-problem.ts";
import { all, element, onClick } from "./dom.ts";

export interface Uses {
  /** It is to be judged. */
  open(program: Text): void;
  assign(role: Role, program: Text): void;
}

export class UnnamedPrograms {
  readonly #list = element<HTMLSelectElement>("unnamed-list");
  #programs: Text[] = [];

  constructor(uses: Uses) {
    const chosen = () => this.#programs[this.#list.selectedIndex];
    onClick("unnamed-open", () => uses.open(chosen()));
    for (const button of all<HTMLButtonElement>("button[value]", element("unnamed"))) {
      button.addEventListener("click", () => uses.assign(button.value as Role, chosen()));
    }
  }

  show(programs: Text[]): void {
    const { value } = this.#list;
    this.#programs = programs;
    element("unnamed").hidden = programs.length === 0;
    const option = ([path]: Text) => new Option(path, path, false, path === value);
    this.#list.replaceChildren(...programs.map(option));
  }
}
