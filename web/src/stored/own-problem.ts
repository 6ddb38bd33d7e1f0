// The files of the user's own problem. A tab keeps its own, and a new tab starts with the latest.

import type { Helper } from "../engine/protocol.ts";
import { everyTab, thisTab } from "./store.ts";

const KEY = "own-problem";
/** A longer one is not stored, since the drafts need the room. */
const MOST_CHARACTERS = 500_000;

export interface OwnFiles {
  /** The inputs and the answers, each after its path. */
  texts: [string, string][];
  /** The paths of the texts that were there before the last loose input came. */
  older: string[];
  helpers: Helper[];
  lacksChecker: boolean;
  isTolerant: boolean;
  isExample: boolean;
}

export const NO_FILES: OwnFiles = {
  texts: [],
  older: [],
  helpers: [],
  lacksChecker: false,
  isTolerant: false,
  isExample: false,
};

export function storedFiles(): OwnFiles {
  try {
    const text = thisTab.get(KEY) ?? everyTab.get(KEY) ?? "{}";
    return { ...NO_FILES, ...(JSON.parse(text) as Partial<OwnFiles>) };
  } catch {
    return NO_FILES;
  }
}

/** Returns whether they will outlast the page. If not, no earlier ones come back in their place. */
export function storeFiles(files: OwnFiles): boolean {
  const text = JSON.stringify(files);
  const stores = [thisTab, everyTab];
  const isStored = text.length <= MOST_CHARACTERS && stores.every((it) => it.set(KEY, text));
  if (!isStored) stores.forEach((it) => it.remove(KEY));
  return isStored;
}
