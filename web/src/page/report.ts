// The report on the page, and its marks in the editor.

import type { Assessment } from "../engine/protocol.ts";
import type { Content } from "../stored/versions.ts";
import { type Advice, drawAdvice } from "./advice.ts";
import { element, fill } from "./dom.ts";
import type { Solution } from "./solution.ts";

export class Report {
  readonly #root = element("report");
  readonly #solution: Solution;
  readonly #onMarkup: (markup: HTMLElement) => void;
  /** With the code that it is about, as the editor held it. */
  #shown: { judged: Content; assessment: Assessment } | undefined;

  constructor(solution: Solution, onMarkup: (markup: HTMLElement) => void) {
    [this.#solution, this.#onMarkup] = [solution, onMarkup];
  }

  get isShown(): boolean {
    return this.#shown !== undefined;
  }

  get isOutdated(): boolean {
    const [judged, { editor, language }] = [this.#shown?.judged, this.#solution];
    return judged !== undefined && (judged.text !== editor.text || judged.language !== language);
  }

  clear(): void {
    this.#shown = undefined;
    fill(this.#root, "");
    this.followSolution();
  }

  /** A second assessment of one source changes only what is said of its lines. */
  show(judged: Content, assessment: Assessment, advice: Advice[]): void {
    const isFirst = !this.isShown;
    this.#shown = { judged, assessment };
    this.followSolution();
    if (isFirst) this.#draw(assessment.html, advice);
    else this.#replacePlaces(assessment.html);
    const first = assessment.diagnostics.at(0);
    if (first && !this.isOutdated) this.#solution.editor.reveal(first.line);
  }

  /** The verdict and the marks hold only for the code that was judged, so Undo brings them back. */
  followSolution(): void {
    const current = this.isOutdated ? undefined : this.#shown?.assessment;
    const { verdict, mistakes = [], diagnostics = [] } = current ?? {};
    this.#root.classList.toggle("outdated", this.isOutdated);
    Object.assign(this.#root.dataset, { verdict: verdict ?? "", mistakes: mistakes.join(" ") });
    this.#solution.editor.mark(diagnostics.slice(0, 1), diagnostics.slice(1));
  }

  #draw(html: string, advice: Advice[]): void {
    fill(this.#root, html);
    this.#onMarkup(this.#root);
    const heading = this.#root.querySelector("h2");
    heading?.after(...advice.map(drawAdvice));
    // Whoever has gone back to their code keeps the cursor there.
    if (this.isOutdated) return;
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
