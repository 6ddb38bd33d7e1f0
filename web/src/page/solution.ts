// The solution being written: its editor, its language, and where it came from.

import type { Engine } from "../engine/engine.ts";
import { choose, chosen } from "../stored/settings.ts";
import type { Content } from "../stored/versions.ts";
import { element, notify, onClick, withdraw } from "./dom.ts";
import { Draft } from "./draft.ts";
import { type Edit, Editor } from "./editor.ts";
import { EXAMPLES } from "./examples.ts";
import { CHOICES, type Choice, guessLanguage } from "./languages.ts";
import { forgetLink } from "./link.ts";
import { offerWayBack } from "./way-back.ts";

export const MOST_MEGABYTES = 1;

export class Solution {
  readonly editor: Editor;
  readonly #engine: Engine;
  readonly #draft: Draft;
  readonly #onChange: () => void;
  readonly #picker = element<HTMLSelectElement>("language");
  /** The user's code for the problem that was shown before, which may have been the wrong one. */
  #leftBehind: { problem: string; content: Content; file?: string } | undefined;
  #problem: string | undefined;
  /** Why the last file was not opened. */
  #refusal = "";

  constructor(engine: Engine, onChange: () => void, onSubmit: () => void) {
    [this.#engine, this.#onChange] = [engine, onChange];
    this.editor = new Editor(element("code"), {
      onEdit: (edit) => this.#follow(edit),
      isLent: () => this.isExample,
      isWhole: (line) => guessLanguage(line) !== undefined,
      onSubmit,
    });
    this.#draft = new Draft("source", this.editor);
    offerWayBack(engine, element("code-way-back"), this.#draft, (it) => this.#replace(it));

    this.#picker.addEventListener("change", () => this.setLanguage(this.#picker.value as Choice));
    onClick("example", () =>
      this.lend(this.#example(this.language === "other" ? CHOICES[0] : this.language)),
    );
    onClick("bring", () => {
      this.bringLeftBehind();
      element("find").focus();
    });
    const file = element<HTMLInputElement>("file");
    onClick("open", () => file.click());
    file.addEventListener("change", () => {
      if (file.files?.[0]) void this.#read(file.files[0]);
      file.value = "";
    });
    // The editor would put a dropped file's text in the middle of the program.
    const openDropped = (event: DragEvent) => {
      const dropped = event.dataTransfer?.files[0];
      if (!dropped) return;
      event.preventDefault();
      event.stopPropagation();
      void this.#read(dropped);
    };
    element("code").addEventListener("drop", openDropped, { capture: true });
  }

  get language(): Choice {
    return CHOICES.find((it) => it === this.#draft.content.language) ?? CHOICES[0];
  }

  get file(): string | undefined {
    return this.#draft.file;
  }

  /** An example changes with the language. The user's own text never does. */
  get isExample(): boolean {
    return this.#draft.isLent;
  }

  setLanguage(language: Choice): void {
    const hasExamples = this.#engine.context.problem in EXAMPLES;
    if (this.isExample && hasExamples && language !== "other")
      this.#draft.lend(this.#example(language));
    else this.#draft.setLanguage(language);
    this.#change();
  }

  /** Shows an example. */
  lend(content: Content): void {
    this.#draft.lend(content);
    this.#change();
  }

  /** Shows a file's text, in the language that its name or its text suggests. */
  open(file: string, text: string): void {
    this.#replace({ text, language: guessLanguage(text, file) ?? this.language }, file);
  }

  /** Takes over the code of the problem that was shown before. */
  bringLeftBehind(): void {
    if (this.#leftBehind) this.#replace(this.#leftBehind.content, this.#leftBehind.file);
  }

  /** Shows the chosen problem's draft, with the page's own words in the chosen locale. */
  redraw(): void {
    const { problem } = this.#engine.context;
    if (this.#problem !== undefined && !this.isExample && this.editor.text.trim() !== "") {
      this.#leftBehind = { problem: this.#problem, content: this.#draft.content, file: this.file };
    }
    this.#problem = problem;
    withdraw(this.#refusal);
    this.#draft.turnTo(problem, this.#example(chosen("language", CHOICES)));
    this.editor.setLabel(this.#engine.say("site-code"));
    element("example").hidden = !(problem in EXAMPLES);
    this.#showLanguage();
    this.#offerLeftBehind();
  }

  #example(language: Choice): Content {
    const examples = EXAMPLES[this.#engine.context.problem];
    return { text: language === "other" ? "" : (examples?.[language] ?? ""), language };
  }

  #showLanguage(): void {
    this.#picker.value = this.language;
    this.editor.setLanguage(this.language === "python" ? "python" : "javascript");
  }

  #offerLeftBehind(): void {
    const [button, from] = [element("bring"), this.#leftBehind?.problem];
    button.hidden = from === undefined || from === this.#problem || !this.isExample;
    if (button.hidden) return;
    const number = this.#engine.ask("problems", {}).find(({ id }) => id === from)?.number;
    button.textContent = this.#engine.say(number ? "site-bring" : "site-bring-own", {
      number: `${number}`,
    });
  }

  #change(): void {
    choose("language", this.language);
    this.#showLanguage();
    this.#offerLeftBehind();
    this.#onChange();
  }

  #replace(content: Content, file?: string): void {
    this.#draft.replace(content, file);
    this.#change();
  }

  #follow(edit: Edit): void {
    const { text } = this.editor;
    withdraw(this.#refusal);
    // A reload must now bring back the code, and not the link's game.
    forgetLink();
    // A phone's keyboard pastes without saying so, and Undo brings a text back with its language.
    const language =
      2 * edit.inserted.length > text.length
        ? (this.#draft.versions.find((it) => it.text === text)?.language ?? guessLanguage(text))
        : undefined;
    this.#draft.follow(edit, language);
    this.#offerLeftBehind();
    // An editor takes no changes while it is reporting one.
    queueMicrotask(() => (language ? this.#change() : this.#onChange()));
  }

  async #read(file: File): Promise<void> {
    const values = { name: file.name, megabytes: `${MOST_MEGABYTES}` };
    const refuse = (key: string) => notify((this.#refusal = this.#engine.say(key, values)));
    if (file.size > MOST_MEGABYTES << 20) return refuse("site-file-too-large");
    const bytes = await file.arrayBuffer().catch(() => undefined);
    if (!bytes) return refuse("site-file-unreadable");
    const text = this.#engine.decode(new Uint8Array(bytes));
    if (text.includes("\0") || file.name.endsWith(".ipynb")) return refuse("site-file-not-source");
    notify("");
    // macOS takes a Korean name's syllables apart.
    this.open(file.name.normalize(), text);
  }
}
