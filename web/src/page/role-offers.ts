// Asks what each program is whose name does not say. A guess could make a learner's `sol.py` the reference.

import type { Engine } from "../engine/engine.ts";
import type { Role } from "../engine/protocol.ts";
import { all, element } from "./dom.ts";
import { type Entry, baseName } from "./own-files.ts";

/** More are probably a class's submissions. */
export const MOST_OFFERS = 6;

export function offerRoles(
  engine: Engine,
  programs: Entry[],
  onChoice: (role: Role, program: Entry) => void,
): void {
  const row = (program: Entry) => {
    const template = element<HTMLTemplateElement>("role-offer");
    const row = template.content.firstElementChild!.cloneNode(true) as HTMLElement;
    row.ariaLabel = all("b", row)[0].textContent = baseName(program.path);
    for (const button of all<HTMLButtonElement>("button", row)) {
      button.textContent = engine.say(button.dataset.say ?? "");
      button.addEventListener("click", () => onChoice(button.value as Role, program));
    }
    return row;
  };
  const offered = programs.length > MOST_OFFERS ? [] : programs;
  element("role-offers").replaceChildren(...offered.map(row));
}
