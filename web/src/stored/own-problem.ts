// The files of the user's own problem. A tab keeps its own, and a new tab starts with the latest.

import type { Helper } from "../engine/protocol.ts";
import { type Store, everyTab, thisTab } from "./store.ts";

const KEY = "own-problem";
const EARLIER = "own-problem.earlier";
/** A longer one is not stored, since the drafts need the room. */
const MOST_CHARACTERS = 500_000;

export type Text = [path: string, text: string];

export interface OwnFiles {
  /** The inputs and the answers. */
  texts: Text[];
  /** The paths of the texts that were there before the last loose input came. */
  older: string[];
  helpers: Helper[];
  /** The programs that have no role, such as those of a class. */
  unnamed: Text[];
  lacksChecker: boolean;
  isTolerant: boolean;
  isExample: boolean;
}

export const NO_FILES: OwnFiles = {
  texts: [],
  older: [],
  helpers: [],
  unnamed: [],
  lacksChecker: false,
  isTolerant: false,
  isExample: false,
};

export function storedFiles(): OwnFiles {
  return parse(thisTab.get(KEY) ?? everyTab.get(KEY)) ?? NO_FILES;
}

/** What the last change in this tab replaced, if that was stored. */
export function storedEarlier(): OwnFiles[] {
  return [parse(thisTab.get(EARLIER))].filter((it) => it !== undefined);
}

/** Returns whether the `files` will outlast the page. If not, no earlier ones come back in their place. */
export function storeFiles(files: OwnFiles, earlier: OwnFiles[]): boolean {
  const isStored = store(files, KEY, [thisTab, everyTab]);
  store(earlier.at(-1), EARLIER, [thisTab]);
  return isStored;
}

function store(files: OwnFiles | undefined, key: string, stores: Store[]): boolean {
  const text = files && JSON.stringify(files);
  const isStored =
    !!text && text.length <= MOST_CHARACTERS && stores.every((it) => it.set(key, text));
  if (!isStored) stores.forEach((it) => it.remove(key));
  return isStored;
}

function parse(text = ""): OwnFiles | undefined {
  try {
    return { ...NO_FILES, ...(JSON.parse(text) as Partial<OwnFiles>) };
  } catch {
    return undefined;
  }
}
