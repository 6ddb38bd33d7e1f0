// The panel in which a user gives their own problem: its cases, and its programs by their roles.

import type { Engine } from "../engine/engine.ts";
import type { OwnProblem, Role } from "../engine/protocol.ts";
import { thisTab } from "../stored/store.ts";
import { all, element, onClick } from "./dom.ts";
import { EXAMPLE_HELPERS } from "./examples.ts";
import { type Entry, Reader, Refusal, dropped, entryOf } from "./own-files.ts";

/** Its id among the problems. */
export const OWN = "own";

const KEY = "own-problem";
/** A longer one is not stored, since the drafts need the room. */
const MOST_STORED = 500_000;
const NOTHING: OwnProblem = { cases: [], helpers: [], lacksChecker: false, isTolerant: false };

type Part = Role | "cases";

export class OwnProblemPanel {
  problem = stored();
  readonly #engine: Engine;
  readonly #reader: Reader;
  readonly #onChange: () => void;
  readonly #rows = all("[data-part]", element("own"));

  constructor(engine: Engine, onChange: () => void, onExample: () => void) {
    [this.#engine, this.#reader, this.#onChange] = [engine, new Reader(engine), onChange];
    for (const row of this.#rows) this.#listenTo(row, row.dataset.part as Part);
    element("own-tolerant").addEventListener("change", ({ target }) =>
      this.#set({ isTolerant: (target as HTMLInputElement).checked }),
    );
    onClick("own-example", () => {
      this.#set({ ...NOTHING, helpers: EXAMPLE_HELPERS });
      onExample();
      element("find").focus();
    });
    this.#acceptDrops();
  }

  get isEmpty(): boolean {
    return this.problem.cases.length + this.problem.helpers.length === 0;
  }

  redraw(): void {
    const { cases, helpers, isTolerant } = this.problem;
    for (const row of this.#rows) {
      const { part } = row.dataset;
      const names = helpers.filter((it) => it.role === part).map((it) => it.name);
      if (part === "cases" && cases.length > 0)
        names.push(this.#engine.say("site-own-count", { count: `${cases.length}` }));
      all("output", row)[0].textContent = names.join(", ");
      all(".remove", row)[0].hidden = names.length === 0;
      row.hidden = part === "checker" && names.length === 0;
    }
    element<HTMLInputElement>("own-tolerant").checked = isTolerant;
    element("own-example").hidden = !this.isEmpty;
    element("own-status").textContent = "";
  }

  #listenTo(row: HTMLElement, part: Part): void {
    const others = () => this.problem.helpers.filter((it) => it.role !== part);
    const take = async (entries: Entry[]) =>
      part === "cases"
        ? this.#take(entries)
        : this.#set({ helpers: [...others(), await this.#reader.helper(part, entries[0])] });
    for (const picker of all<HTMLInputElement>("input", row)) {
      picker.previousElementSibling?.addEventListener("click", () => picker.click());
      picker.addEventListener("change", () => {
        const entries = [...(picker.files ?? [])].map((it) => entryOf(it));
        picker.value = "";
        if (entries.length > 0) this.#explain(take(entries));
      });
    }
    all(".remove", row)[0].addEventListener("click", () => {
      all("button", row)[0].focus();
      this.#set(part === "cases" ? { cases: [], lacksChecker: false } : { helpers: others() });
    });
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

  /** A folder or a zip is a whole problem. Loose files take the place of the parts that they hold. */
  async #take(entries: Entry[]): Promise<void> {
    const { problem, unusable } = await this.#reader.problem(entries);
    const { cases, helpers } = problem;
    const notes = unusable.length > 0 ? this.#say("site-own-unusable", unusable) : "";
    if (cases.length + helpers.length === 0)
      throw new Refusal(notes || this.#say("site-own-nothing"));
    const isWhole = entries.some(({ path }) => /\/|\.zip$/i.test(path));
    const old = isWhole ? NOTHING : this.problem;
    const kept = old.helpers.filter(({ role }) => helpers.every((it) => it.role !== role));
    this.#set({
      cases: cases.length > 0 ? cases : old.cases,
      helpers: [...kept, ...helpers],
      lacksChecker: problem.lacksChecker || old.lacksChecker,
    });
    element("own-status").append(` ${notes}`);
  }

  #set(change: Partial<OwnProblem>): void {
    this.problem = { ...this.problem, ...change };
    const text = JSON.stringify(this.problem);
    const isStored = text.length <= MOST_STORED && thisTab.set(KEY, text);
    if (!isStored) thisTab.remove(KEY);
    this.redraw();
    if (!isStored) element("own-status").textContent = this.#say("site-own-not-kept");
    this.#onChange();
  }

  #explain(work: Promise<void>): void {
    work.catch((error: unknown) => {
      element("own-status").textContent =
        error instanceof Refusal ? error.message : this.#say("site-own-unreadable");
    });
  }

  #say(key: string, names: string[] = []): string {
    return this.#engine.say(key, { names: names.join(", ") });
  }
}

function stored(): OwnProblem {
  try {
    return { ...NOTHING, ...(JSON.parse(thisTab.get(KEY) ?? "{}") as Partial<OwnProblem>) };
  } catch {
    return NOTHING;
  }
}
