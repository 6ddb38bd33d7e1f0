// The Play view: an input, and all that follows from it as it is typed or built.

import { copyText } from "gridwalk:player";

import type { Engine } from "../engine/engine.ts";
import type { Content } from "../stored/versions.ts";
import { all, element, fill, onClick } from "./dom.ts";
import { Draft } from "./draft.ts";
import { Editor } from "./editor.ts";
import { forgetLink, fragmentOf } from "./link.ts";
import { Sketchpad } from "./sketchpad.ts";
import { offerWayBack } from "./way-back.ts";

/** A pause in typing this long brings the answer up to date. */
const PAUSE_MILLISECONDS = 120;
/** Long enough to read what became of a link. */
const SHARED_MILLISECONDS = 5000;

export class PlayView {
  readonly #engine: Engine;
  readonly #draft: Draft;
  readonly #editor: Editor;
  readonly #sketchpad: Sketchpad;
  #timer = 0;
  #sharedTimer = 0;
  #isBuilding = false;

  constructor(engine: Engine) {
    this.#engine = engine;
    this.#editor = new Editor(element("input"), {
      onEdit: (edit) => {
        this.#draft.follow(edit);
        forgetLink();
        clearTimeout(this.#timer);
        this.#timer = window.setTimeout(() => this.#followText(), PAUSE_MILLISECONDS);
      },
      isLent: () => this.#draft.isLent,
    });
    this.#draft = new Draft("input", this.#editor);
    offerWayBack(engine, element("input-way-back"), this.#draft, (content) => {
      this.#draft.replace(content);
      forgetLink();
      this.#followText();
    });
    this.#sketchpad = new Sketchpad(engine, this.#draft, () => {
      forgetLink();
      this.#draw();
    });
    onClick("sample", () => {
      this.#draft.lend(this.#sample());
      forgetLink();
      this.#watch();
    });
    onClick("share", () => this.#share());
    onClick("watch", () => this.#setBuilding(false));
    onClick("build", () => this.#setBuilding(true));
  }

  /** Shows the chosen problem's input. */
  reset(): void {
    this.#draft.turnTo(this.#engine.context.problem, this.#sample());
    this.#watch();
  }

  /** Shows an input from a link or a report. Other tabs see it only once it is edited. */
  open(input: string): void {
    this.#draft.lendToTab({ text: input });
    this.#watch();
  }

  /** Goes back from such an input to the user's own. */
  close(): void {
    this.#draft.reclaim(this.#sample());
    this.#watch();
  }

  translate(): void {
    this.#editor.setLabel(this.#engine.say("site-input"));
    this.#followText();
  }

  #sample(): Content {
    const problems = this.#engine.ask("problems", {});
    return { text: problems.find(({ id }) => id === this.#engine.context.problem)?.sample ?? "" };
  }

  #watch(): void {
    this.#isBuilding = false;
    this.translate();
  }

  #followText(): void {
    const canBuild = this.#sketchpad.load();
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
    if (!location.hash) this.#tellOfLink("");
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
    const isCopied = await copyText(location.href);
    this.#tellOfLink(this.#engine.say(isCopied ? "site-shared" : "site-share-by-hand"));
  }

  /** It is said in the editor's empty corner and goes by itself, so that it covers no control. */
  #tellOfLink(text: string): void {
    element("shared").textContent = text;
    clearTimeout(this.#sharedTimer);
    if (text)
      this.#sharedTimer = window.setTimeout(() => this.#tellOfLink(""), SHARED_MILLISECONDS);
  }
}
