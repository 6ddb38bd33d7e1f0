// The Judge view: from the button to the report, with progress and Cancel between them.

import type { Engine } from "../engine/engine.ts";
import type { Assessment, Language, Progress, Submission } from "../engine/protocol.ts";
import { judge } from "../judge/session.ts";
import { keepPython } from "../offline/client.ts";
import { Unavailable } from "../sandbox/runtime.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import type { Content } from "../stored/versions.ts";
import { type Remedies, advise } from "./advice.ts";
import { saveCases } from "./cases.ts";
import { element, fill, notify, onClick, withdraw } from "./dom.ts";
import { EXAMPLE_SOLUTION } from "./examples.ts";
import { unfenced } from "./fences.ts";
import { TITLES, usualFileName } from "./languages.ts";
import { OWN, OwnProblemPanel } from "./own-problem.ts";
import { Report, type Shown } from "./report.ts";
import { MOST_MEGABYTES, Solution } from "./solution.ts";

export class JudgeView {
  readonly #engine: Engine;
  readonly #solution: Solution;
  readonly #report: Report;
  readonly #own: OwnProblemPanel;
  readonly #sandboxes = { python: new Sandbox("python"), javascript: new Sandbox("javascript") };
  readonly #remedies: Remedies;
  /** The last finished one of each problem. */
  readonly #reports = new Map<string, Shown>();
  #running: AbortController | undefined;
  /** Why the code as it stands could not be judged. */
  #refusal = "";
  /** The problem that the user has said their code is for, against the page's doubt. */
  #sureProblem: string | undefined;

  constructor(
    engine: Engine,
    onMarkup: (markup: HTMLElement) => void,
    chooseProblem: (problem: string) => void,
  ) {
    this.#engine = engine;
    const start = () => void this.#start();
    this.#solution = new Solution(engine, () => this.#followSolution(), start);
    this.#report = new Report(this.#solution, onMarkup);
    this.#own = new OwnProblemPanel(engine, {
      onChange: () => {
        this.#reports.delete(OWN);
        this.#dropReport();
      },
      onExample: () => this.#solution.lend(EXAMPLE_SOLUTION),
      onOpen: ([path, text]) => {
        this.#solution.open(path, text);
        start();
      },
    });
    this.#remedies = {
      judgeAsLanguage: (language) => {
        this.#solution.setLanguage(language);
        if (language === "other") element("cases").focus();
        else start();
      },
      judgeAsProblem: (problem) => {
        chooseProblem(problem);
        this.#solution.bringLeftBehind();
        start();
      },
      keepProblem: () => {
        this.#sureProblem = engine.context.problem;
        start();
      },
    };
    onClick("find", start);
    onClick("cancel", () => {
      element("find").focus();
      this.#stop(engine.say("site-cancelled"));
    });
    onClick("cases", () => saveCases(engine));
  }

  get #isOwn(): boolean {
    return this.#engine.context.problem === OWN;
  }

  /** Shows the chosen problem's code, with any finished report that it was left with. */
  reset(): void {
    const left = this.#reports.get(this.#engine.context.problem);
    this.#solution.redraw();
    this.#own.redraw();
    this.#dropReport();
    if (left) this.#report.restore(left);
    this.#showState();
  }

  /** A report is made in one language, so it is made again for another. */
  translate(): void {
    const isWanted = this.#running ?? (this.#report.isShown && !this.#report.isOutdated);
    this.#reports.clear();
    this.reset();
    if (isWanted) void this.#start();
  }

  /** No report holds for another problem. */
  #dropReport(): void {
    const wasAwaited = this.#running !== undefined && !this.#report.isShown;
    withdraw(this.#refusal);
    this.#report.clear();
    this.#stop(wasAwaited ? this.#engine.say("site-left") : "");
  }

  #followSolution(): void {
    const { isExample, language } = this.#solution;
    withdraw(this.#refusal);
    const isReplaced = isExample && (this.#report.isOutdated || !this.#report.isShown);
    if (isReplaced) this.#report.clear();
    else this.#report.followSolution();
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
    const judged = { text: this.#solution.editor.text, language: submission.language };
    this.#reports.delete(this.#engine.context.problem);
    this.#report.clear();
    this.#stop();
    const { signal } = (this.#running = new AbortController());
    notify("");
    this.#showState();
    try {
      await this.#assess(judged, submission, signal);
    } catch (error) {
      if (!signal.aborted) notify(this.#explain(error));
    }
    if (!signal.aborted) this.#stop();
  }

  /** Says why, if there is nothing to judge. */
  #submission(): Submission | undefined {
    const { language, editor } = this.#solution;
    if (editor.text.length > MOST_MEGABYTES << 20) return this.#refuse("site-code-too-long");
    if (this.#isOwn && this.#own.isEmpty) return this.#refuse("site-own-no-cases");
    const source = unfenced(editor.text);
    if (source.trim() === "") {
      editor.focus();
      return this.#refuse(this.#solution.file ? "site-empty-file" : "site-no-code");
    }
    const isProblemSure = this.#sureProblem === this.#engine.context.problem;
    const ownProblem = this.#isOwn ? this.#own.problem : null;
    if (language === "other") return;
    return { language, source, file: this.#solution.file ?? null, isProblemSure, ownProblem };
  }

  #refuse(key: string): undefined {
    notify((this.#refusal = this.#engine.say(key, { megabytes: `${MOST_MEGABYTES}` })));
  }

  async #assess(judged: Content, submission: Submission, signal: AbortSignal): Promise<void> {
    const helpers = submission.ownProblem?.helpers ?? [];
    const isPython =
      submission.language === "python" || helpers.some((it) => /\.py$/i.test(it.name));
    const sandbox = this.#sandboxes[isPython ? "python" : "javascript"];
    const activity = isPython && !sandbox.isLoaded ? this.#engine.say("site-loading-python") : "";
    showProgress({ activity, done: 0, total: null });
    await sandbox.start();
    if (isPython) keepPython();
    const mayBeRecoded = submission.file !== null && /\P{ASCII}/u.test(submission.source);
    const show = (assessment: Assessment) => {
      const { verdict } = assessment;
      const isJudged = verdict !== null && verdict !== "compile-error";
      const remarks = [
        ...(verdict === "accepted" && mayBeRecoded ? [this.#engine.say("site-as-shown")] : []),
        ...(judged.text === submission.source ? [] : [this.#engine.say("site-fenced")]),
        ...(this.#isOwn && isJudged ? this.#own.caveats(verdict === "accepted") : []),
      ].map((sentence) => ({ sentence }));
      const advice = advise(this.#engine, submission, assessment, this.#remedies);
      const shown = { judged, assessment, advice: advice ? [advice, ...remarks] : remarks };
      this.#report.show(shown);
      this.#showState();
      return shown;
    };
    const finished = show(
      await judge(this.#engine, submission, {
        sandboxes: this.#sandboxes,
        signal,
        onProgress: showProgress,
        onPreview: (html) => {
          fill(element("preview"), html);
          this.#showState();
        },
        onInterim: show,
      }),
    );
    this.#reports.set(this.#engine.context.problem, finished);
  }

  #explain(error: unknown): string {
    return error instanceof Unavailable
      ? this.#engine.say("site-no-runtime", { name: TITLES[error.message as Language] })
      : this.#engine.say("site-failed", { cause: String(error) });
  }

  #showState(): void {
    const [isOther, isRunning] = [this.#solution.language === "other", this.#running !== undefined];
    const awaitsReport = !isOther && !this.#report.isShown;
    const hasPreview = element("preview").hasChildNodes();
    const shown = {
      find: !isOther,
      progress: isRunning,
      cancel: isRunning,
      elsewhere: isOther,
      invitation: awaitsReport && !hasPreview && !this.#isOwn,
      "own-invitation": awaitsReport && !hasPreview && this.#isOwn,
      "offer-cases": !this.#isOwn,
      preview: awaitsReport && hasPreview,
      "invite-example": this.#solution.isExample,
      outdated: !isOther && this.#report.isOutdated,
      changed: !isOther && this.#report.isOutdated,
      report: !isOther,
    };
    for (const [id, isShown] of Object.entries(shown)) element(id).hidden = !isShown;
    if (isOther) element<HTMLDetailsElement>("install").open = true;
    this.#showCommand();
  }

  #showCommand(): void {
    const problems = this.#engine.ask("problems", {});
    const number = problems.find(({ id }) => id === this.#engine.context.problem)?.number;
    const { file: opened = "", language, editor } = this.#solution;
    // Any other name would need quoting, which differs between shells.
    const isPlain = /^[\p{L}\p{N}_][\p{L}\p{N}_.-]*$/u.test(opened);
    const file = isPlain ? opened : usualFileName(language, editor.text);
    const problem = number ?? `--problem ${this.#engine.say("site-own-folder")}`;
    element("command").textContent = `gridwalk judge ${problem} ${file}`;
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
