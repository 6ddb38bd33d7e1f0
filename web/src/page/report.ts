// The report on the page, and its marks in the editor.

import type { Assessment } from "../engine/protocol.ts";
import { element, fill } from "./dom.ts";
import type { Editor } from "./editor.ts";

export class Report {
  readonly #root = element("report");
  readonly #editor: Editor;
  readonly #onMarkup: (markup: HTMLElement) => void;
  /** The source that it is about. There is no report without one. */
  source: string | undefined;

  constructor(editor: Editor, onMarkup: (markup: HTMLElement) => void) {
    [this.#editor, this.#onMarkup] = [editor, onMarkup];
  }

  get isOutdated(): boolean {
    return this.source !== undefined && this.source !== this.#editor.text;
  }

  clear(): void {
    this.source = undefined;
    fill(this.#root, "");
    Object.assign(this.#root.dataset, { verdict: "", mistakes: "" });
    this.#editor.mark([]);
  }

  /** A second assessment of one source changes only what is said of its lines. */
  show(source: string, { html, diagnostics, verdict, mistakes }: Assessment): void {
    const isFirst = this.source === undefined;
    this.source = source;
    if (isFirst) this.#draw(html);
    else this.#replacePlaces(html);
    Object.assign(this.#root.dataset, { verdict: verdict ?? "", mistakes: mistakes.join(" ") });
    if (this.isOutdated) return;
    this.#editor.mark(diagnostics.slice(0, 1), diagnostics.slice(1));
    if (diagnostics.length > 0) this.#editor.reveal(diagnostics[0].line);
  }

  #draw(html: string): void {
    fill(this.#root, html);
    this.#onMarkup(this.#root);
    // Whoever has gone back to their code keeps the cursor there.
    if (this.#editor.hasFocus && this.isOutdated) return;
    const heading = this.#root.querySelector("h2");
    heading?.setAttribute("tabindex", "-1");
    heading?.focus();
  }

  /** The replays above it may be playing, so they stay. */
  #replacePlaces(html: string): void {
    const places = new DOMParser().parseFromString(html, "text/html").querySelector(".places");
    if (!places) return;
    const holder = document.createElement("div");
    this.#root.querySelector(".places")?.remove();
    this.#root.append(holder);
    fill(holder, places.outerHTML);
    this.#onMarkup(holder);
  }
}
