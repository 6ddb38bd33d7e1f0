// Takes over what version 1 stored: plain text in the fields `source` and `input.PROBLEM`, and the settings.

import { SETTINGS } from "./settings.ts";
import { Store, everyTab } from "./store.ts";
import { type Content, type Kind, Versions } from "./versions.ts";

const old = new Store("localStorage", "gridwalk.1.");

/** It runs at every start, since a tab of version 1 may have been open until now. */
export function migrate(problems: string[], firstProblem: string): void {
  for (const problem of problems) move(`input.${problem}`, "input", problem, {});
  // Version 1 had one source for all problems, and showed it under the one that was last chosen.
  const last = old.get("problem") ?? everyTab.get("problem");
  const language = old.get("language") ?? everyTab.get("language");
  move("source", "source", problems.find((it) => it === last) ?? firstProblem, { language });
  for (const name of SETTINGS) {
    const value = old.get(name);
    if (value !== undefined && everyTab.set(name, value)) old.remove(name);
  }
}

function move(field: string, kind: Kind, problem: string, rest: Omit<Content, "text">): void {
  const text = old.get(field);
  if (text === undefined) return;
  // The storage may have no room for both copies.
  old.remove(field);
  if (!new Versions(kind, problem).write({ text, ...rest })) old.set(field, text);
}
