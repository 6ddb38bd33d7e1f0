// The Play view: an input, and all that follows from it as it is typed or built.

import type { Engine } from "../engine/engine.ts";
import { all, element, fill, notify, onClick } from "./dom.ts";
import type { Draft } from "./draft.ts";
import { Editor } from "./editor.ts";
import { fragmentOf } from "./link.ts";
import { Sketchpad } from "./sketchpad.ts";

/** A pause in typing this long brings the answer up to date. */
const PAUSE_MILLISECONDS = 120;

export class PlayView {
  readonly #engine: Engine;
  readonly #draft: Draft;
  readonly #editor: Editor;
  readonly #sketchpad: Sketchpad;
  #timer = 0;
  #isBuilding = false;

  constructor(engine: Engine, draft: Draft) {
    [this.#engine, this.#draft] = [engine, draft];
    this.#editor = new Editor(element("input"), {
      onEdit: (text) => {
        this.#keep(text);
        clearTimeout(this.#timer);
        this.#timer = window.setTimeout(() => this.#followText(), PAUSE_MILLISECONDS);
      },
    });
    this.#sketchpad = new Sketchpad(engine, (input) => {
      this.#keep((this.#editor.text = input));
      this.#draw();
    });
    onClick("sample", () => {
      this.open(this.#sample());
      this.#keep(this.#editor.text);
    });
    onClick("share", () => this.#share());
    onClick("watch", () => this.#setBuilding(false));
    onClick("build", () => this.#setBuilding(true));
  }

  /** Shows the input that was last edited for the problem. */
  reset(): void {
    this.open(this.#draft.get(`input.${this.#engine.context.problem}`) ?? this.#sample());
  }

  /** It replaces the stored input only once it is edited. */
  open(input: string): void {
    this.#editor.text = input;
    this.#isBuilding = false;
    this.translate();
  }

  translate(): void {
    this.#editor.setLabel(this.#engine.say("site-input"));
    this.#followText();
  }

  #sample(): string {
    const problems = this.#engine.ask("problems", {});
    return problems.find(({ id }) => id === this.#engine.context.problem)?.sample ?? "";
  }

  #keep(input: string): void {
    this.#draft.set(`input.${this.#engine.context.problem}`, input);
    forgetLink();
  }

  #followText(): void {
    const canBuild = this.#sketchpad.load(this.#editor.text);
    element("modes").hidden = !canBuild;
    this.#isBuilding &&= canBuild;
    this.#draw();
  }

  #setBuilding(isBuilding: boolean): void {
    this.#isBuilding = isBuilding;
    this.#draw();
    if (!isBuilding) return;
    this.#sketchpad.focus();
    element("steering").scrollIntoView({ block: "nearest" });
  }

  #draw(): void {
    const { summary, replay, errors, warnings } = this.#engine.ask("play", {
      input: this.#editor.text,
    });
    this.#editor.mark(errors, warnings);
    fill(element("summary"), summary);
    element("sketchpad").hidden = !this.#isBuilding;
    all("button", element("modes")).forEach((button) =>
      button.setAttribute("aria-pressed", `${(button.id === "build") === this.#isBuilding}`),
    );
    fill(element("replay"), this.#isBuilding ? "" : replay);
  }

  async #share(): Promise<void> {
    const shared = { problem: this.#engine.context.problem, input: this.#editor.text };
    history.replaceState(null, "", await fragmentOf(shared));
    try {
      await navigator.clipboard.writeText(location.href);
      notify(this.#engine.say("site-shared"));
    } catch {
      notify(this.#engine.say("site-share-by-hand"));
    }
  }
}

/** The address must not go on naming an input that is no longer shown. */
export function forgetLink(): void {
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
}
