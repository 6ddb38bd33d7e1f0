// The Judge view: from the button to the report, with progress and Cancel between them.

import type { Engine } from "../engine/engine.ts";
import type { Assessment, Language, Progress, Submission } from "../engine/protocol.ts";
import { judge } from "../judge/session.ts";
import { keepPython } from "../offline/client.ts";
import { Unavailable } from "../sandbox/runtime.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import { saveCases } from "./cases.ts";
import { element, fill, notify, onClick } from "./dom.ts";
import { Report } from "./report.ts";
import { MOST_MEGABYTES, Solution } from "./solution.ts";

const TITLES: Record<Language, string> = { python: "Python", javascript: "JavaScript" };

export class JudgeView {
  readonly #engine: Engine;
  readonly #solution: Solution;
  readonly #report: Report;
  readonly #sandboxes = { python: new Sandbox("python"), javascript: new Sandbox("javascript") };
  #running: AbortController | undefined;

  constructor(engine: Engine, onMarkup: (markup: HTMLElement) => void) {
    this.#engine = engine;
    const start = () => void this.#start();
    this.#solution = new Solution(engine, () => this.#followSolution(), start);
    this.#report = new Report(this.#solution.editor, onMarkup);
    onClick("find", start);
    onClick("cancel", () => {
      element("find").focus();
      this.#stop(engine.say("site-cancelled"));
    });
    onClick("cases", () => saveCases(engine));
  }

  /** No report holds for another problem. */
  reset(): void {
    this.#solution.redraw();
    this.#report.clear();
    this.#stop();
  }

  /** A report is made in one language, so it is made again for another. */
  translate(): void {
    const isWanted =
      this.#running ?? (this.#report.source !== undefined && !this.#report.isOutdated);
    this.reset();
    if (isWanted) void this.#start();
  }

  #followSolution(): void {
    const { isExample, language } = this.#solution;
    const isReplaced = isExample && (this.#report.isOutdated || this.#report.source === undefined);
    if (isReplaced) this.#report.clear();
    // A fix for code that has changed is of no use.
    if (isReplaced || this.#report.isOutdated || language === "other") this.#stop();
    this.#showState();
  }

  #stop(lastWords = ""): void {
    this.#running?.abort();
    this.#running = undefined;
    fill(element("preview"), "");
    element("activity").textContent = lastWords;
    this.#showState();
  }

  async #start(): Promise<void> {
    const submission = this.#submission();
    if (!submission) return;
    this.#report.clear();
    this.#stop();
    const { signal } = (this.#running = new AbortController());
    notify("");
    this.#showState();
    try {
      await this.#assess(submission, signal);
    } catch (error) {
      if (!signal.aborted) notify(this.#explain(error, submission.language));
    }
    if (!signal.aborted) this.#stop();
  }

  /** Says why, if there is nothing to judge. */
  #submission(): Submission | undefined {
    const { language, editor } = this.#solution;
    if (editor.text.trim() === "") {
      editor.focus();
      notify(this.#engine.say("site-no-code"));
    } else if (editor.text.length > MOST_MEGABYTES << 20) {
      notify(this.#engine.say("site-code-too-long", { megabytes: `${MOST_MEGABYTES}` }));
    } else if (language !== "other") return { language, source: editor.text };
  }

  async #assess(submission: Submission, signal: AbortSignal): Promise<void> {
    const [sandbox, isPython] = [
      this.#sandboxes[submission.language],
      submission.language === "python",
    ];
    const activity = isPython && !sandbox.isLoaded ? this.#engine.say("site-loading-python") : "";
    showProgress({ activity, done: 0, total: null });
    await sandbox.start();
    if (isPython) keepPython();
    const show = (assessment: Assessment) => {
      this.#report.show(submission.source, assessment);
      this.#showState();
    };
    show(
      await judge(this.#engine, submission, {
        sandbox,
        signal,
        onProgress: showProgress,
        onPreview: (html) => {
          fill(element("preview"), html);
          this.#showState();
        },
        onInterim: show,
      }),
    );
  }

  #explain(error: unknown, language: Language): string {
    return error instanceof Unavailable
      ? this.#engine.say("site-no-runtime", { name: TITLES[language] })
      : this.#engine.say("site-failed", { cause: String(error) });
  }

  #showState(): void {
    const [isOther, isRunning] = [this.#solution.language === "other", this.#running !== undefined];
    const awaitsReport = !isOther && this.#report.source === undefined;
    const hasPreview = element("preview").hasChildNodes();
    const shown = {
      find: !isOther,
      progress: isRunning,
      cancel: isRunning,
      elsewhere: isOther,
      invitation: awaitsReport && !hasPreview,
      preview: awaitsReport && hasPreview,
      "invite-example": this.#solution.isExample,
      outdated: !isOther && this.#report.isOutdated,
      report: !isOther,
    };
    for (const [id, isShown] of Object.entries(shown)) element(id).hidden = !isShown;
  }
}

function showProgress({ activity, done, total }: Progress): void {
  const [bar, label] = [element<HTMLProgressElement>("progress"), element("activity")];
  if (total) bar.value = done / total;
  else bar.removeAttribute("value");
  // A screen reader would repeat a text that is set again.
  const text = activity.replace(/:$/, "");
  if (label.textContent !== text) label.textContent = text;
}
