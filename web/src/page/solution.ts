// The solution being written: its editor, its language, and where it came from.

import type { Engine } from "../engine/engine.ts";
import { element, notify, onClick } from "./dom.ts";
import type { Draft } from "./draft.ts";
import { Editor } from "./editor.ts";
import { EXAMPLES } from "./examples.ts";
import { CHOICES, type Choice, guessLanguage } from "./languages.ts";

export const MOST_MEGABYTES = 1;

export class Solution {
  readonly editor: Editor;
  readonly #engine: Engine;
  readonly #draft: Draft;
  readonly #onChange: () => void;
  readonly #picker = element<HTMLSelectElement>("language");
  /** An example changes with the problem and the language. The user's own text never does. */
  isExample: boolean;

  constructor(engine: Engine, draft: Draft, onChange: () => void, onSubmit: () => void) {
    [this.#engine, this.#draft, this.#onChange] = [engine, draft, onChange];
    const onEdit = (text: string, inserted: string) => {
      // A phone's keyboard pastes without saying so.
      this.#adopt(text, 2 * inserted.length > text.length ? guessLanguage(text) : undefined);
    };
    this.editor = new Editor(element("code"), { onEdit, onSubmit });
    const stored = draft.get("source");
    this.isExample = stored === null;
    this.editor.text = stored ?? "";
    this.#picker.value = draft.choice("language", CHOICES);

    this.#picker.addEventListener("change", () => this.#change());
    onClick("example", () => {
      this.isExample = true;
      if (this.language === "other") this.#picker.value = CHOICES[0];
      this.#change();
    });
    const file = element<HTMLInputElement>("file");
    onClick("open", () => file.click());
    file.addEventListener("change", () => {
      if (file.files?.[0]) void this.#open(file.files[0]);
      file.value = "";
    });
  }

  get language(): Choice {
    return this.#picker.value as Choice;
  }

  redraw(): void {
    this.editor.setLabel(this.#engine.say("site-code"));
    const language = this.language === "python" ? "python" : "javascript";
    this.editor.setLanguage(language);
    if (this.isExample && this.language !== "other") {
      this.editor.text = EXAMPLES[this.#engine.context.problem]?.[language] ?? "";
    }
  }

  /** Looking at an example leaves the stored draft alone, so a reload brings it back. */
  #change(): void {
    if (!this.isExample || this.#draft.get("source") === null)
      this.#draft.set("language", this.language);
    this.redraw();
    this.#onChange();
  }

  #adopt(text: string, language: Choice | undefined): void {
    const wasExample = this.isExample;
    this.isExample = false;
    this.#draft.set("source", text);
    if (language) this.#picker.value = language;
    // An editor takes no changes while it is reporting one.
    queueMicrotask(() => (language || wasExample ? this.#change() : this.#onChange()));
  }

  async #open(file: File): Promise<void> {
    const say = (key: string) =>
      this.#engine.say(key, { name: file.name, megabytes: `${MOST_MEGABYTES}` });
    if (file.size > MOST_MEGABYTES << 20) return notify(say("site-file-too-large"));
    const text = await file.text().catch(() => undefined);
    if (text === undefined) return notify(say("site-file-unreadable"));
    if (text.includes("\0") || file.name.endsWith(".ipynb"))
      return notify(say("site-file-not-source"));
    notify(text.includes("\uFFFD") ? say("site-file-not-utf8") : "");
    this.editor.text = text;
    this.#adopt(this.editor.text, guessLanguage(text, file.name));
  }
}
