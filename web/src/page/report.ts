// The report on the page, and its marks in the editor.

import type { Assessment } from "../engine/protocol.ts";
import type { Content } from "../stored/versions.ts";
import { type Advice, drawAdvice } from "./advice.ts";
import { element, fill } from "./dom.ts";
import type { Solution } from "./solution.ts";

export interface Shown {
  /** The code that it is about, as the editor held it. */
  judged: Content;
  assessment: Assessment;
  advice: Advice[];
}

export class Report {
  readonly #root = element("report");
  readonly #solution: Solution;
  readonly #onMarkup: (markup: HTMLElement) => void;
  #shown: Shown | undefined;

  /** Whether the user has touched it, and so may have opened a part or started a replay. */
  #isInUse = false;

  constructor(solution: Solution, onMarkup: (markup: HTMLElement) => void) {
    [this.#solution, this.#onMarkup] = [solution, onMarkup];
    for (const type of ["pointerdown", "keydown"]) {
      this.#root.addEventListener(type, () => (this.#isInUse = true));
    }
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
    this.#isInUse = false;
    fill(this.#root, "");
    this.followSolution();
  }

  /** In a report that is in use, a second assessment changes only what is said of the lines. */
  show(shown: Shown): void {
    const [{ assessment, advice }, isFirst] = [shown, !this.isShown];
    this.#shown = shown;
    this.followSolution();
    if (this.#isInUse) this.#replacePlaces(assessment.html);
    else this.#draw(assessment.html, advice, isFirst);
    const first = assessment.diagnostics.at(0);
    if (first && !this.isOutdated) this.#solution.editor.reveal(first.line);
  }

  /** Shows an earlier report again if it is about the code as it stands, and leaves the focus alone. */
  restore(shown: Shown): void {
    this.#shown = shown;
    if (this.isOutdated) return this.clear();
    this.followSolution();
    this.#draw(shown.assessment.html, shown.advice, false);
  }

  /** The verdict and the marks hold only for the code that was judged, so Undo brings them back. */
  followSolution(): void {
    const current = this.isOutdated ? undefined : this.#shown?.assessment;
    const { verdict, mistakes = [], diagnostics = [], isUnsure } = current ?? {};
    this.#root.classList.toggle("outdated", this.isOutdated);
    Object.assign(this.#root.dataset, { verdict: verdict ?? "", mistakes: mistakes.join(" ") });
    const errors = isUnsure ? 0 : 1;
    this.#solution.editor.mark(diagnostics.slice(0, errors), diagnostics.slice(errors));
  }

  #draw(html: string, advice: Advice[], isFirst: boolean): void {
    const hadFocus = this.#root.contains(document.activeElement);
    fill(this.#root, html);
    this.#onMarkup(this.#root);
    const heading = this.#root.querySelector("h2");
    heading?.after(...advice.map(drawAdvice));
    // Whoever has gone back to their code keeps the cursor there.
    if (this.isOutdated || !(isFirst || hadFocus)) return;
    heading?.setAttribute("tabindex", "-1");
    heading?.focus({ preventScroll: !isFirst });
  }

  #replacePlaces(html: string): void {
    const places = new DOMParser().parseFromString(html, "text/html").querySelector(".where");
    const holder = this.#root.querySelector<HTMLElement>(".where");
    if (!places || !holder) return;
    fill(holder, places.innerHTML);
    this.#onMarkup(holder);
  }
}
