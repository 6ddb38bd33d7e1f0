// The stored versions of one text, such as the solution to one problem.
//
// Each version has a key of its own, and only the page that began it ever changes it. So tabs need
// no lock, and cannot overwrite each other.

import { everyTab, thisTab } from "./store.ts";

export type Kind = "source" | "input";

export interface Content {
  text: string;
  /** An input has none. */
  language?: string;
}

export interface Held extends Content {
  /** Whether the text is someone else's, and so is in no version. */
  isLent?: boolean;
}

export interface Version extends Content {
  key: string;
  /** When it was last changed, in milliseconds since 1970. */
  time: number;
  /** The name of a file that holds this very text, so that the user has it elsewhere too. */
  file?: string;
}

/** A teacher may paste in the programs of several classes. The list's dialog states this number. */
const MOST_VERSIONS = 200;
/** An earlier version that is longer than this may be dropped when the storage is full. */
const BULKY_LENGTH = 1 << 16;

export class Versions {
  readonly #name: string;
  /** The key of the version that this page is writing. */
  #open: string | undefined;

  constructor(kind: Kind, problem: string) {
    this.#name = `${kind}.${problem}`;
  }

  /** What this tab last had, or else what was last written in any. */
  latest(): Held | undefined {
    return parse(thisTab.get(this.#name)) ?? this.#all().at(0);
  }

  /** Newest first, with each text once and no blank one. */
  list(): Version[] {
    const seen = new Set<string>();
    return this.#all().filter(({ text }) => /\S/.test(text) && !seen.has(text) && seen.add(text));
  }

  /** Changes the open version, or begins one. Returns whether it will outlast the tab. */
  write({ text, language }: Content, file?: string): boolean {
    const isNew = this.#open === undefined;
    const key = (this.#open ??= `${this.#name}.${Math.random().toString(36).slice(2)}`);
    // The order of the versions must hold even if the clock is set back.
    const time = Math.max(Date.now(), (this.#all().at(0)?.time ?? 0) + 1);
    const value = JSON.stringify({ text, language, time, file });
    let isStored = everyTab.set(key, value);
    while (!isStored && dropBulkiest()) isStored = everyTab.set(key, value);
    if (isNew) this.#dropOldest();
    return isStored;
  }

  /** Leaves the open version as it is for good. */
  close(): void {
    this.#open = undefined;
  }

  /** Makes a reload of this tab show `content`, which no other tab sees. */
  holdInTab(content: Held | undefined): void {
    // If the new value is refused, a reload must not bring back the one before it.
    thisTab.remove(this.#name);
    if (content) thisTab.set(this.#name, JSON.stringify({ ...content, time: Date.now() }));
  }

  removeAllBut(kept: string): void {
    for (const { key, text } of this.#all()) if (text !== kept) everyTab.remove(key);
    if (this.latest()?.text !== kept) this.holdInTab(undefined);
  }

  #all(): Version[] {
    return versionsUnder(`${this.#name}.`);
  }

  /** Repeats and blanks go first, and then copies of files, so that none pushes out the user's own text. */
  #dropOldest(): void {
    const listed = new Set(this.list().map((it) => it.key));
    const worth = ({ key, file }: Version) => (listed.has(key) ? (file ? 1 : 2) : 0);
    const earlier = this.#all().slice(1);
    earlier.sort((one, other) => worth(other) - worth(one));
    for (const { key } of earlier.slice(MOST_VERSIONS - 1)) everyTab.remove(key);
  }
}

function parse(value: string | undefined): (Held & { time: number }) | undefined {
  try {
    const parsed = JSON.parse(value ?? "") as Held & { time: number };
    return typeof parsed.text === "string" && Number.isFinite(parsed.time) ? parsed : undefined;
  } catch {
    return undefined;
  }
}

/** Newest first. */
function versionsUnder(start: string): Version[] {
  const versions = everyTab.keys(start).flatMap((key) => {
    const version = parse(everyTab.get(key));
    return version ? [{ ...version, key }] : [];
  });
  return versions.sort((one, other) => other.time - one.time);
}

/** Spares the newest version of every text. Returns whether it made any room. */
function dropBulkiest(): boolean {
  const names = new Set<string>();
  const earlier = versionsUnder("").filter(({ key }) => {
    const name = key.slice(0, key.lastIndexOf("."));
    const isNewest = !names.has(name);
    names.add(name);
    return !isNewest;
  });
  const bulkiest = earlier.sort((one, other) => other.text.length - one.text.length).at(0);
  if (!bulkiest || bulkiest.text.length <= BULKY_LENGTH) return false;
  everyTab.remove(bulkiest.key);
  return true;
}
