// Reads a problem from the files that a user picks or drops: loose ones, folders and zips.

import { type UnzipFileInfo, unzipSync } from "fflate";

import type { Engine } from "../engine/engine.ts";
import type { Helper, Role } from "../engine/protocol.ts";
import type { Text } from "../stored/own-problem.ts";

export const MOST_MEGABYTES = 64;
export const MOST_FILES = 10_000;

export interface Entry {
  path: string;
  size: number;
  read(): Blob;
}

/** Its message is for the user. */
export class Refusal extends Error {}

export interface Reading {
  /** The inputs and the answers. */
  texts: Text[];
  helpers: Helper[];
  lacksChecker: boolean;
  /** The problem's programs that a browser cannot run. */
  unusable: string[];
  /** Programs whose names give them no role. */
  unnamed: Text[];
  scratch: string[];
}

export const baseName = (path: string): string => path.replace(/.*\//, "");

export const isZip = ({ path }: Entry): boolean => /\.zip$/i.test(path);

export function entryOf(file: File, path = file.webkitRelativePath || file.name): Entry {
  return { path, size: file.size, read: () => file };
}

/** A drop's items are gone once its event has ended, so they are all taken at once. */
export async function dropped({ items }: DataTransfer): Promise<Entry[]> {
  const roots = [...items].map((it) => it.webkitGetAsEntry() ?? it.getAsFile());
  const entries: Entry[] = [];
  for (let next; entries.length <= MOST_FILES && (next = roots.pop()) !== undefined;) {
    if (next instanceof File) entries.push(entryOf(next));
    else if (next?.isDirectory) roots.push(...(await children(next as FileSystemDirectoryEntry)));
    else if (next) {
      const entry = next as FileSystemFileEntry;
      const file = await new Promise<File>((resolve, reject) => entry.file(resolve, reject));
      entries.push(entryOf(file, entry.fullPath.slice(1)));
    }
  }
  return entries;
}

/** Chromium gives a hundred at a time. */
async function children(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const [reader, found] = [folder.createReader(), [] as FileSystemEntry[]];
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (some.length === 0) return found;
    found.push(...some);
  }
}

export class Reader {
  readonly #engine: Engine;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** A program that is among those `held` has its role again, though its name gives none. */
  async problem(given: Entry[], held: Helper[]): Promise<Reading> {
    const entries = await this.#unpacked(given);
    const survey = this.#engine.ask("survey", { paths: [...entries.keys()] });
    const entry = (path: string) => ({ ...entries.get(path)!, path });
    const data = [...survey.cases.flat().filter((it) => it !== null), ...survey.loneAnswers];
    const used = [...data, ...survey.helpers.map(([, path]) => path), ...survey.unnamed];
    this.#checkSize(used.reduce((sum, it) => sum + entry(it).size, 0));

    const read = async (path: string): Promise<Text> => [path, await this.#text(entry(path))];
    const helpers = survey.helpers.map(([role, path]) => this.helper(role, entry(path)));
    const { programs, unread } = await this.#programs(survey.unnamed.map(entry));
    const isGiven = ({ name, source }: Helper, [path, text]: Text) =>
      name === baseName(path) && source === text;
    return {
      texts: await Promise.all(data.map(read)),
      helpers: [
        ...(await Promise.all(helpers)),
        ...held.filter((helper) => programs.some((it) => isGiven(helper, it))),
      ],
      lacksChecker: survey.lacksChecker,
      scratch: survey.scratch,
      unusable: [...survey.unusable, ...unread].map(baseName),
      unnamed: programs.filter((it) => !held.some((helper) => isGiven(helper, it))),
    };
  }

  /** Only the programs, whatever their names, for they are a class's. */
  async submissions(
    given: Entry[],
  ): Promise<{ programs: Text[]; unusable: string[]; nonPrograms: string[] }> {
    const entries = await this.#unpacked(given);
    const { helpers, unnamed, unusable, nonPrograms } = this.#engine.ask("survey", {
      paths: [...entries.keys()],
    });
    const paths = [...helpers.map(([, path]) => path), ...unnamed];
    const used = paths.map((path) => ({ ...entries.get(path)!, path }));
    this.#checkSize(used.reduce((sum, it) => sum + it.size, 0));
    const { programs, unread } = await this.#programs(used);
    return { programs, unusable: [...unusable, ...unread], nonPrograms };
  }

  async helper(role: Role, entry: Entry): Promise<Helper> {
    const name = baseName(entry.path);
    if (!/\.(py|c?js)$/i.test(name)) {
      const isProgram = this.#engine.ask("survey", { paths: [name] }).unusable.length > 0;
      throw this.#refusal(isProgram ? "site-own-unusable" : "site-own-no-program", { names: name });
    }
    this.#checkSize(entry.size);
    return { role, name, source: await this.#text(entry) };
  }

  /** By their paths, with each zip opened. */
  async #unpacked(given: Entry[]): Promise<Map<string, Entry>> {
    const unpack = async (it: Entry) =>
      isZip(it) && !it.path.includes("/") ? this.#unzipped(it) : [it];
    const all = (await Promise.all(given.map(unpack))).flat();
    if (all.length > MOST_FILES) throw this.#refusal("site-own-too-large");
    // macOS takes a Korean name's syllables apart.
    return new Map(all.map((it) => [it.path.replaceAll("\\", "/").normalize(), it]));
  }

  /** One student's file that is no text must not keep the others from loading. */
  async #programs(entries: Entry[]): Promise<{ programs: Text[]; unread: string[] }> {
    const read = async (it: Entry): Promise<Text> => [it.path, await this.#text(it)];
    const attempts = await Promise.allSettled(entries.map(read));
    return {
      programs: attempts.flatMap((it) => (it.status === "fulfilled" ? [it.value] : [])),
      unread: entries.flatMap(({ path }, index) =>
        attempts[index].status === "rejected" ? [path] : [],
      ),
    };
  }

  async #unzipped(zip: Entry): Promise<Entry[]> {
    this.#checkSize(zip.size);
    const bytes = new Uint8Array(await zip.read().arrayBuffer());
    let size = 0;
    const filter = (file: UnzipFileInfo) => {
      this.#checkSize((size += file.originalSize));
      // A password adds a header to each file, and fflate would pass on one that is stored as it is.
      if (file.compression === 0 && file.size !== file.originalSize) throw new RangeError();
      return !file.name.endsWith("/");
    };
    try {
      const files = Object.entries(unzipSync(bytes, { filter }));
      return files.map(([name, it]) => ({
        path: this.#name(name),
        size: it.length,
        read: () => new Blob([it]),
      }));
    } catch (error) {
      if (error instanceof Refusal) throw error;
      throw this.#refusal("site-own-bad-zip", { name: zip.path });
    }
  }

  /** A zip need not say how its names are encoded, and fflate then gives a letter for each byte. */
  #name(name: string): string {
    if (/[^ -ÿ]/.test(name)) return name;
    return this.#engine.decode(Uint8Array.from(name, (it) => it.charCodeAt(0)));
  }

  async #text(entry: Entry): Promise<string> {
    const name = entry.path;
    const bytes = await entry
      .read()
      .arrayBuffer()
      .catch(() => undefined);
    if (!bytes) throw this.#refusal("site-file-unreadable", { name });
    const text = this.#engine.decode(new Uint8Array(bytes));
    if (text.includes("\0")) throw this.#refusal("site-own-not-text", { name });
    return text;
  }

  #checkSize(bytes: number): void {
    if (bytes > MOST_MEGABYTES << 20) throw this.#refusal("site-own-too-large");
  }

  #refusal(key: string, values: Record<string, string> = {}): Refusal {
    const limits = { megabytes: `${MOST_MEGABYTES}`, files: `${MOST_FILES}` };
    return new Refusal(this.#engine.say(key, { ...limits, ...values }));
  }
}
