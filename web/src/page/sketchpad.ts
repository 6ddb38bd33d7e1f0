// Builds a snake's input by steering it and placing apples. The module decides what each stroke does.

import type { Engine } from "../engine/engine.ts";
import type { Heading, Sketch, Stroke } from "../engine/protocol.ts";
import { all, element } from "./dom.ts";

const ARROWS: Record<string, [Heading, right: number, down: number] | undefined> = {
  ArrowUp: ["north", 0, -1],
  ArrowRight: ["east", 1, 0],
  ArrowDown: ["south", 0, 1],
  ArrowLeft: ["west", -1, 0],
};

export class Sketchpad {
  readonly #engine: Engine;
  readonly #onInput: (input: string) => void;
  readonly #board = element("sketch");
  readonly #sizes = element<HTMLSelectElement>("size");
  #sketch: Sketch | null = null;
  /** The index of the one cell that Tab stops at. */
  #cursor = 0;

  constructor(engine: Engine, onInput: (input: string) => void) {
    [this.#engine, this.#onInput] = [engine, onInput];
    for (const button of all("[data-stroke]")) {
      button.addEventListener("click", () => this.#apply(button.dataset.stroke as Stroke));
    }
    this.#sizes.addEventListener("change", () =>
      this.#apply({ resize: Number(this.#sizes.value) }),
    );
    this.#board.addEventListener("click", (event) => this.#toggleApple(event));
    element("sketchpad").addEventListener("keydown", (event) => this.#press(event));
  }

  /** Returns whether the problem has a snake to steer. */
  load(input: string): boolean {
    this.#draw(this.#engine.ask("sketch", { input, second: 0, stroke: null }));
    return this.#sketch !== null;
  }

  focus(): void {
    element("steering").focus({ preventScroll: true });
  }

  #apply(stroke: Stroke): void {
    if (!this.#sketch) return;
    const { input, second } = this.#sketch;
    this.#draw(this.#engine.ask("sketch", { input, second, stroke }));
    this.#onInput(this.#sketch.input);
  }

  #draw(sketch: Sketch | null): void {
    if (!(this.#sketch = sketch)) return;
    this.#board.innerHTML = sketch.drawing.board;
    element("sketch-status").textContent = sketch.drawing.status;
    this.#sizes.replaceChildren(
      ...sketch.sizes.map((it) => new Option(`${it}`, `${it}`, false, it === sketch.size)),
    );
    element("about-apples").hidden = this.#cells().length === 0;
    this.#moveCursor(this.#cursor);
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
    if (!this.#board.contains(event.target as Node)) return this.#apply(arrow?.[0] ?? "back");
    const [, right, down] = arrow ?? ["", 0, 0];
    const side = Math.sqrt(this.#cells().length);
    const within = (it: number) => Math.max(0, Math.min(it, side - 1));
    const [row, column] = [Math.floor(this.#cursor / side), this.#cursor % side];
    this.#moveCursor(within(row + down) * side + within(column + right))?.focus();
  }
}
