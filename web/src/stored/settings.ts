// The user's choices. A tab keeps its own, and a new tab starts with the latest.

import { everyTab, thisTab } from "./store.ts";

export const SETTINGS = ["locale", "problem", "view", "language"] as const;
type Setting = (typeof SETTINGS)[number];

/** The stored value if it is one of `choices`, and else the first of them. */
export function chosen<Choice extends string>(name: Setting, choices: readonly Choice[]): Choice {
  const stored = thisTab.get(name) ?? everyTab.get(name);
  const choice = choices.find((it) => it === stored) ?? choices[0];
  thisTab.set(name, choice);
  return choice;
}

export function choose(name: Setting, value: string): void {
  thisTab.set(name, value);
  everyTab.set(name, value);
}
