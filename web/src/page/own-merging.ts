// What becomes of a problem's files when more are given.

import type { Survey } from "../engine/protocol.ts";
import { NO_FILES, type OwnFiles, type Text } from "../stored/own-problem.ts";
import type { Reading } from "./own-files.ts";

/** Each input with its answer, if it has one. */
type Pair = (texts: Text[]) => Survey["cases"];

export interface Merger {
  files: OwnFiles;
  /** The names of the files that were taken out, the programs first. */
  gone: string[];
  /** Those of the programs that were not given again, and may be another problem's. */
  stayed: string[];
}

const pathsOf = (texts: Text[]) => texts.map(([path]) => path);

/** A folder or a zip replaces the cases, and the programs if it has any and they are all new. */
export function replaced(own: OwnFiles, given: Reading): Merger {
  const { texts, helpers, unnamed, lacksChecker } = given;
  const isHeld = helpers.some((it) => own.helpers.some(({ source }) => source === it.source));
  const dropsHelpers = helpers.length + unnamed.length > 0 && !isHeld;
  const kept = dropsHelpers ? [] : notReplaced(own, given);
  const gone = own.helpers.filter(
    (it) => !kept.includes(it) && helpers.every(({ name }) => name !== it.name),
  );
  const isNewProblem =
    !isHeld && (own.texts.length > 0 || (dropsHelpers && own.helpers.length > 0));
  const isTolerant = own.isTolerant && !isNewProblem;
  return {
    files: {
      ...NO_FILES,
      texts,
      helpers: [...kept, ...helpers],
      unnamed: listed(own, unnamed),
      isTolerant,
      lacksChecker,
    },
    gone: [...gone.map((it) => it.name), ...pathsOf(own.texts)],
    stayed: kept.map((it) => it.name),
  };
}

/** Loose files join the others. An input that changes takes its old answer with it. */
export function joined(packed: OwnFiles, given: Reading, pair: Pair): Merger {
  const own = given.texts.length > 0 ? unpacked(packed, pair) : packed;
  const [old, fresh] = [new Map(own.texts), new Map(given.texts)];
  const isChanged = (path: string) => fresh.has(path) && fresh.get(path) !== old.get(path);
  const changed = pair(own.texts).filter(([input]) => isChanged(input));
  const gone = changed.flat().filter((it) => it !== null);
  const rest = own.texts.filter(([path]) => !gone.includes(path) && !fresh.has(path));
  const older = pair(given.texts).length > 0 ? pathsOf(rest) : own.older;
  const files = {
    ...own,
    texts: [...rest, ...given.texts],
    older: older.filter((it) => !fresh.has(it)),
    helpers: [...notReplaced(own, given), ...given.helpers],
    unnamed: listed(own, given.unnamed),
    lacksChecker: given.lacksChecker || own.lacksChecker,
  };
  return { files, gone, stayed: [] };
}

/** Without the cases that were given before the latest ones. An answer goes only with its input. */
export function withoutOlder({ texts, older }: OwnFiles, pair: Pair): Text[] {
  const cases = pair(texts);
  const [gone, kept] = [true, false].map((isOlder) =>
    cases.filter(([input]) => older.includes(input) === isOlder).flat(),
  );
  const isGone = (path: string) => gone.includes(path) || older.includes(path);
  return texts.filter(([path]) => kept.includes(path) || !isGone(path));
}

/** The list only grows. Students' files often share a name, so another text under one gets a number. */
export function listed(own: OwnFiles, more: Text[]): Text[] {
  const programs = new Map(own.unnamed);
  for (const [path, text] of more) {
    let name = path;
    for (let number = 2; (programs.get(name) ?? text) !== text; number++) {
      name = path.replace(/(?=\.\w+$)|$/, ` (${number})`);
    }
    programs.set(name, text);
  }
  return [...programs];
}

const notReplaced = (own: OwnFiles, { helpers }: Reading) =>
  own.helpers.filter(({ role }) => helpers.every((it) => it.role !== role));

/** Without the folder that the cases share, so that loose files can join them under their own names. */
function unpacked(own: OwnFiles, pair: Pair): OwnFiles {
  const { length } = commonFolder(pathsOf(own.texts));
  const texts: Text[] = own.texts.map(([path, text]) => [path.slice(length), text]);
  // A folder such as `in/` is all that marks its files as inputs.
  if (pair(texts).length !== pair(own.texts).length) return own;
  return { ...own, texts, older: own.older.map((path) => path.slice(length)) };
}

/** With its last slash, or empty. */
function commonFolder([first = "", ...others]: string[]): string {
  let folder = first.replace(/[^/]*$/, "");
  while (!others.every((it) => it.startsWith(folder))) folder = folder.replace(/[^/]*\/$/, "");
  return folder;
}
