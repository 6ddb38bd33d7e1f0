// Builds a snake's input by steering it and placing apples. The module decides what each stroke does.

import type { Engine } from "../engine/engine.ts";
import type { Heading, Sketch, Stroke } from "../engine/protocol.ts";
import { all, element } from "./dom.ts";
import type { Draft } from "./draft.ts";

const ARROWS: Record<string, [Heading, right: number, down: number] | undefined> = {
  ArrowUp: ["north", 0, -1],
  ArrowRight: ["east", 1, 0],
  ArrowDown: ["south", 0, 1],
  ArrowLeft: ["west", -1, 0],
};

/** A sketch, and its input as the user laid it out. */
interface Step {
  text: string;
  sketch: Sketch;
}

export class Sketchpad {
  readonly #engine: Engine;
  readonly #draft: Draft;
  readonly #onInput: () => void;
  readonly #board = element("sketch");
  readonly #sizes = element<HTMLSelectElement>("size");
  /** The input that was loaded, and then what each stroke made of it. */
  #steps: Step[] = [];
  #problem = "";
  /** The index of the one cell that Tab stops at. */
  #cursor = 0;

  constructor(engine: Engine, draft: Draft, onInput: () => void) {
    [this.#engine, this.#draft, this.#onInput] = [engine, draft, onInput];
    for (const button of all("[data-stroke]")) {
      button.addEventListener("click", () => this.#apply(button.dataset.stroke as Stroke));
    }
    element("step-back").addEventListener("click", () => this.#stepBack());
    this.#sizes.addEventListener("change", () =>
      this.#apply({ resize: Number(this.#sizes.value) }),
    );
    this.#board.addEventListener("click", (event) => this.#toggleApple(event));
    element("sketchpad").addEventListener("keydown", (event) => this.#press(event));
  }

  /** Draws the editor's input. Returns whether the problem has a snake to steer. */
  load(): boolean {
    const step = this.#present();
    if (step) this.#draw(this.#after(step, null));
    return step !== undefined;
  }

  focus(): void {
    element("steering").focus({ preventScroll: true });
  }

  /** The steps start afresh once the text has been changed by other means. */
  #present(): Step | undefined {
    const [{ text }, { problem }] = [this.#draft.editor, this.#engine.context];
    if (text !== this.#steps.at(-1)?.text || problem !== this.#problem) {
      const sketch = this.#engine.ask("sketch", {
        input: text,
        second: 0,
        apples: [],
        stroke: null,
      });
      [this.#steps, this.#problem] = [sketch ? [{ text, sketch }] : [], problem];
    }
    return this.#steps.at(-1);
  }

  #after({ text, sketch }: Step, stroke: Stroke | null): Step {
    const { second, apples } = sketch;
    const next = this.#engine.ask("sketch", { input: text, second, apples, stroke }) ?? sketch;
    if (stroke === null || (next.input === sketch.input && !sketch.isStandIn)) {
      return { text, sketch: next };
    }
    return { text: next.input, sketch: { ...next, isStandIn: false } };
  }

  #apply(stroke: Stroke): void {
    const before = this.#present();
    if (!before) return;
    if (isOutOfReach(before) && stroke !== "clear") return this.#draw(before);
    const after = this.#after(before, stroke);
    if (JSON.stringify(after) === JSON.stringify(before)) return this.#refuse(stroke);
    // What was typed, and what is about to lose its apples or turns, stays as an earlier version.
    const isLoss = stroke === "clear" || after.sketch.applesOutside > before.sketch.applesOutside;
    const isFirst = this.#steps.every(({ text }) => text === before.text);
    this.#steps.push(after);
    this.#show(after, isLoss || isFirst);
  }

  /** An arrow that does nothing would seem broken. */
  #refuse(stroke: Stroke): void {
    if (Object.values(ARROWS).some((it) => it?.[0] === stroke))
      element("sketch-status").textContent = this.#engine.say("site-cannot-steer");
  }

  #stepBack(): void {
    this.#present();
    if (this.#steps.length < 2) return;
    this.#steps.pop();
    this.#show(this.#steps[this.#steps.length - 1], false);
  }

  #show(step: Step, isNewVersion: boolean): void {
    this.#draw(step);
    if (step.text === this.#draft.editor.text) return;
    if (isNewVersion) this.#draft.replace({ text: step.text });
    else this.#draft.amend(step.text);
    this.#onInput();
  }

  #draw(step: Step): void {
    const [{ sketch }, isLocked] = [step, isOutOfReach(step)];
    this.#board.innerHTML = sketch.drawing.board;
    this.#board.inert = this.#sizes.disabled = isLocked;
    for (const arrow of all("button", element("steering"))) arrow.ariaDisabled = `${isLocked}`;
    element("step-back").ariaDisabled = `${this.#steps.length < 2}`;
    element("sketch-status").textContent = this.#status(step);
    this.#sizes.replaceChildren(
      ...sketch.sizes.map((it) => new Option(`${it}`, `${it}`, false, it === sketch.size)),
    );
    element("about-apples").hidden = this.#cells().length === 0;
    this.#moveCursor(this.#cursor);
  }

  #status(step: Step): string {
    const { sizes, applesOutside, drawing } = step.sketch;
    if (isOutOfReach(step))
      return this.#engine.say("site-cannot-build", { size: `${sizes.at(-1)}` });
    if (applesOutside === 0) return drawing.status;
    const outside = this.#engine.say("site-apples-outside", { count: `${applesOutside}` });
    return `${drawing.status} ${outside}`;
  }

  #cells(): HTMLElement[] {
    return all("button", this.#board);
  }

  #moveCursor(index: number): HTMLElement | undefined {
    const cells = this.#cells();
    this.#cursor = Math.max(0, Math.min(index, cells.length - 1));
    cells.forEach((cell, it) => (cell.tabIndex = it === this.#cursor ? 0 : -1));
    return cells[this.#cursor];
  }

  #toggleApple({ target, detail }: MouseEvent): void {
    const cell = target as HTMLElement;
    if (!this.#cells().includes(cell)) return;
    this.#cursor = this.#cells().indexOf(cell);
    this.#apply({ apple: [Number(cell.dataset.x), Number(cell.dataset.y)] });
    // After a pointer's click the arrow keys go on steering. A key's has no count of clicks.
    if (detail === 0) this.#moveCursor(this.#cursor)?.focus();
    else this.focus();
  }

  #press(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    const isOurs = arrow !== undefined || event.key === "Backspace";
    if (!isOurs || event.target === this.#sizes || event.altKey || event.ctrlKey || event.metaKey)
      return;
    event.preventDefault();
    if (!arrow) return this.#board.contains(event.target as Node) ? undefined : this.#stepBack();
    const [heading, right, down] = arrow;
    if (!this.#board.contains(event.target as Node)) return this.#apply(heading);
    const side = Math.sqrt(this.#cells().length);
    const within = (it: number) => Math.max(0, Math.min(it, side - 1));
    const [row, column] = [Math.floor(this.#cursor / side), this.#cursor % side];
    this.#moveCursor(within(row + down) * side + within(column + right))?.focus();
  }
}

/** Whether the board stands in for an input that a stroke would therefore wipe out. */
const isOutOfReach = ({ text, sketch }: Step): boolean => sketch.isStandIn && text.trim() !== "";
