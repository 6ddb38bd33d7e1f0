// The panel in which a user gives their own problem: its cases, and its programs by their roles.

import type { Engine } from "../engine/engine.ts";
import type { Helper, OwnProblem, Role, Survey } from "../engine/protocol.ts";
import {
  NO_FILES,
  type OwnFiles,
  type Text,
  storeFiles,
  storedEarlier,
  storedFiles,
} from "../stored/own-problem.ts";
import { all, element, onClick } from "./dom.ts";
import { EXAMPLE_HELPERS } from "./examples.ts";
import { type Entry, Reader, Refusal, baseName, dropped, entryOf, isZip } from "./own-files.ts";
import { joined, listed, replaced, withoutOlder } from "./own-merging.ts";
import { UnnamedPrograms } from "./unnamed-programs.ts";

/** Its id among the problems. */
export const OWN = "own";

/** A message names no more files than this. */
const MOST_NAMES = 5;
const MOST_UNDOS = 10;

type Part = Role | "cases";

interface Listener {
  onChange: () => void;
  onExample: () => void;
  /** One of the programs without a role is to be judged. */
  onOpen: (program: Text) => void;
}

export class OwnProblemPanel {
  #files = storedFiles();
  /** What each change replaced, the latest last. */
  readonly #earlier = storedEarlier();
  #isStored = true;
  readonly #unnamed: UnnamedPrograms;
  #surveyed?: { texts: Text[]; survey: Survey };
  readonly #engine: Engine;
  readonly #reader: Reader;
  readonly #onChange: () => void;
  readonly #pair = (texts: Text[]) => this.#survey(texts).cases;
  readonly #rows = all("[data-part]", element("own"));

  constructor(engine: Engine, { onChange, onExample, onOpen }: Listener) {
    [this.#engine, this.#reader, this.#onChange] = [engine, new Reader(engine), onChange];
    this.#unnamed = new UnnamedPrograms({
      open: onOpen,
      assign: (role, [path, source]) => {
        all(`[data-part="${role}"] button`)[0].focus({ preventScroll: true });
        this.#assign({ role, name: baseName(path), source }, true);
      },
    });
    for (const row of this.#rows) this.#listenTo(row, row.dataset.part as Part);
    element("own-tolerant").addEventListener("change", ({ target }) =>
      this.#set({ isTolerant: (target as HTMLInputElement).checked }),
    );
    onClick("own-example", () => {
      this.#set({
        ...NO_FILES,
        helpers: EXAMPLE_HELPERS,
        unnamed: this.#files.unnamed,
        isExample: true,
      });
      onExample();
      element("find").focus();
    });
    onClick("own-older", () => {
      this.#set({ texts: withoutOlder(this.#files, this.#pair) });
      element("own-undo").focus();
    });
    listenToPickers(element("own-class"), (it) => this.#explain(this.#takeClass(it)));
    onClick("unnamed-remove", () => {
      this.#set({ unnamed: [] });
      element("own-undo").focus();
    });
    onClick("own-undo", () => {
      this.#show(this.#earlier.pop() ?? this.#files);
      if (this.#earlier.length === 0) all("button", element("own"))[0].focus();
    });
    this.#acceptDrops();
  }

  get isEmpty(): boolean {
    return this.#files.texts.length + this.#files.helpers.length === 0;
  }

  get problem(): OwnProblem {
    const { helpers, lacksChecker, isTolerant } = this.#files;
    const [texts, unanswered] = [new Map(this.#files.texts), this.#unanswered];
    const all = this.#survey().cases.map(([name, answer]) => ({
      name,
      input: texts.get(name) ?? "",
      answer: answer === null ? null : (texts.get(answer) ?? ""),
    }));
    // If none has an answer, the module says what is missing.
    const answered = all.filter(({ name }) => !unanswered.includes(name));
    return { cases: answered.length > 0 ? answered : all, helpers, lacksChecker, isTolerant };
  }

  /** What a verdict on these files must not be read without. */
  caveats(isAccepted: boolean): string[] {
    const leftOut = [...this.#unanswered, ...this.#survey().loneAnswers];
    const reference = this.#files.helpers.find((it) => it.role === "reference");
    return [
      reference && !isAccepted ? this.#say("site-own-answered-by", [reference.name]) : "",
      leftOut.length > 0 ? this.#say("site-own-left-out", leftOut) : "",
      isAccepted && this.#files.isTolerant ? this.#say("site-own-was-tolerant") : "",
      isAccepted ? "" : this.#stayed(this.#older),
    ].filter(Boolean);
  }

  redraw(...news: string[]): void {
    const { texts, helpers, isTolerant, isExample } = this.#files;
    const { cases, loneAnswers } = this.#survey();
    for (const row of this.#rows) {
      const { part } = row.dataset;
      const names = helpers.filter((it) => it.role === part).map((it) => it.name);
      if (part === "cases" && texts.length > 0)
        names.push(this.#engine.say("site-own-count", { count: `${cases.length}` }));
      all("output", row)[0].textContent = names.join(", ");
      all(".remove", row)[0].hidden = names.length === 0;
      row.hidden = part === "checker" && names.length === 0;
    }
    element<HTMLInputElement>("own-tolerant").checked = isTolerant;
    element("own-older").hidden = this.#older.length === 0;
    element("own-undo").hidden = this.#earlier.length === 0;
    element("own-example").hidden = !this.isEmpty;
    element("own-invite").textContent = this.#say(
      this.isEmpty ? "site-own-invite" : "site-own-ready",
    );
    const canAnswer = helpers.some((it) => it.role === "reference");
    const hasGenerator = helpers.some((it) => it.role === "generator");
    const loneInputs = this.#unanswered;
    const notes = [
      ...news,
      this.#stayed(this.#older),
      isExample && this.#say("site-own-about-example"),
      hasGenerator && !canAnswer && this.#say("site-own-no-reference"),
      loneInputs.length > 0 && this.#say("site-own-lone-inputs", loneInputs),
      loneAnswers.length > 0 && this.#say("site-own-lone-answers", loneAnswers),
      !this.#isStored && this.#say("site-own-not-kept"),
    ];
    element("own-status").textContent = notes.filter(Boolean).join("\n");
    this.#unnamed.show(this.#files.unnamed);
  }

  /** The example's files would refuse or misjudge any of the user's. */
  get #own(): OwnFiles {
    return this.#files.isExample
      ? { ...NO_FILES, isTolerant: this.#files.isTolerant, unnamed: this.#files.unnamed }
      : this.#files;
  }

  /** The inputs that were given before the latest ones, and so may be another problem's. */
  get #older(): string[] {
    const inputs = this.#survey().cases.map(([input]) => input);
    return inputs.filter((it) => this.#files.older.includes(it));
  }

  /** The inputs that neither a file nor a reference answers. */
  get #unanswered(): string[] {
    if (this.#files.helpers.some((it) => it.role === "reference")) return [];
    return this.#survey().cases.flatMap(([input, answer]) => (answer === null ? [input] : []));
  }

  #survey(texts = this.#files.texts): Survey {
    if (this.#surveyed?.texts !== texts) {
      const survey = this.#engine.ask("survey", { paths: texts.map(([path]) => path) });
      this.#surveyed = { texts, survey };
    }
    return this.#surveyed.survey;
  }

  #listenTo(row: HTMLElement, part: Part): void {
    const take = (entries: Entry[]) =>
      part === "cases" || isZip(entries[0]) ? this.#take(entries) : this.#pick(part, entries[0]);
    listenToPickers(row, (entries) => this.#explain(take(entries)));
    all(".remove", row)[0].addEventListener("click", () => {
      all("button", row)[0].focus();
      const others = this.#files.helpers.filter((it) => it.role !== part);
      const rest = part === "cases" ? { texts: [], lacksChecker: false } : { helpers: others };
      const { texts, helpers, unnamed } = { ...this.#files, ...rest };
      this.#set(texts.length + helpers.length > 0 ? rest : { ...NO_FILES, unnamed });
    });
  }

  async #pick(role: Role, entry: Entry): Promise<void> {
    const helper = await this.#reader.helper(role, entry);
    const named = this.#engine.ask("survey", { paths: [helper.name] }).helpers;
    if (named.some(([it]) => it !== role))
      throw new Refusal(this.#say("site-own-other-role", [helper.name]));
    this.#assign(helper, false);
  }

  #assign(helper: Helper, cameWithCases: boolean): void {
    const others = this.#own.helpers.filter((it) => it.role !== helper.role);
    const kept = others.filter((it) => it.source !== helper.source);
    // A reference is tried on each case that has an answer, so only the others could be strays unnoticed.
    const unchecked = this.#survey().cases.flatMap(([input, answer]) => (answer ? [] : [input]));
    const mayBeStrays = this.#older.length === 0 && !cameWithCases;
    const isIt = ([path, source]: Text) =>
      baseName(path) === helper.name && source === helper.source;
    const unnamed = this.#own.unnamed.filter((it) => !isIt(it));
    this.#set(
      { ...this.#own, helpers: [...kept, helper], unnamed },
      kept.length < others.length ? this.#say("site-own-moved", [helper.name]) : "",
      mayBeStrays ? this.#stayed(unchecked) : "",
    );
  }

  /** A file that misses the panel would otherwise be opened in place of the page. */
  #acceptDrops(): void {
    const isOurs = ({ dataTransfer, target }: DragEvent) =>
      !element("own").hidden &&
      dataTransfer?.types.includes("Files") &&
      !element("code").contains(target as Node);
    addEventListener("dragover", (event) => isOurs(event) && event.preventDefault());
    addEventListener("drop", (event) => {
      if (!isOurs(event) || !event.dataTransfer) return;
      event.preventDefault();
      this.#explain(dropped(event.dataTransfer).then((it) => this.#take(it)));
    });
  }

  async #take(entries: Entry[]): Promise<void> {
    const isWhole = entries.some((it) => it.path.includes("/") || isZip(it));
    const given = await this.#reader.problem(entries, this.#own.helpers);
    const { texts, helpers, unusable, unnamed } = given;
    const unused = unusable.length > 0 ? this.#say("site-own-unusable", unusable) : "";
    if (texts.length + helpers.length + unnamed.length === 0)
      throw new Refusal(unused || this.#say("site-own-nothing"));
    // Programs without a role are probably a class's, and leave the problem as it is.
    const { files, gone, stayed } =
      isWhole && texts.length + helpers.length > 0
        ? replaced(this.#own, given)
        : joined(this.#own, given, this.#pair);
    const taken = gone.length > 0 ? this.#say("site-own-replaced", gone) : "";
    const scratch = given.scratch.length > 0 ? this.#say("site-own-scratch", given.scratch) : "";
    this.#set(files, taken, this.#stayed(stayed), unused, scratch);
  }

  async #takeClass(entries: Entry[]): Promise<void> {
    const { programs, unusable, nonPrograms } = await this.#reader.submissions(entries);
    const unused = unusable.length > 0 ? this.#say("site-own-unusable", unusable) : "";
    const skipped = nonPrograms.length > 0 ? this.#say("site-own-not-listed", nonPrograms) : "";
    if (programs.length === 0) return this.redraw(unused || this.#say("site-own-no-programs"));
    this.#set({ unnamed: listed(this.#files, programs) }, unused, skipped);
  }

  #set(change: Partial<OwnFiles>, ...news: string[]): void {
    this.#earlier.push(this.#files);
    this.#earlier.splice(0, this.#earlier.length - MOST_UNDOS);
    this.#show({ ...this.#files, ...change }, news);
  }

  #show(files: OwnFiles, news: string[] = []): void {
    this.#files = files;
    this.#files.isExample &&= !this.isEmpty;
    this.#isStored = storeFiles(this.#files, this.#earlier);
    this.redraw(...news);
    this.#onChange();
  }

  #explain(work: Promise<void>): void {
    work.catch((error: unknown) => {
      const { texts, helpers } = this.#own;
      const reason = error instanceof Refusal ? error.message : this.#say("site-own-unreadable");
      const stayed = this.#stayed([...helpers.map((it) => it.name), ...texts.map(([it]) => it)]);
      element("own-status").textContent = `${reason}\n${stayed}`.trim();
    });
  }

  /** Files of one problem would have a right program for the next one blamed. */
  #stayed(names: string[]): string {
    return names.length > 0 ? this.#say("site-own-stayed", names) : "";
  }

  #say(key: string, names: string[] = []): string {
    const first = { names: names.slice(0, MOST_NAMES).join(", ") };
    const count = `${names.length - MOST_NAMES}`;
    if (names.length <= MOST_NAMES) return this.#engine.say(key, first);
    return this.#engine.say(key, {
      names: this.#engine.say("site-own-and-more", { ...first, count }),
    });
  }
}

/** Each file input in `holder` is opened by the button before it. */
function listenToPickers(holder: HTMLElement, take: (entries: Entry[]) => void): void {
  for (const picker of all<HTMLInputElement>("input", holder)) {
    picker.previousElementSibling?.addEventListener("click", () => picker.click());
    picker.addEventListener("change", () => {
      const entries = [...(picker.files ?? [])].map((it) => entryOf(it));
      picker.value = "";
      if (entries.length > 0) take(entries);
    });
  }
}
