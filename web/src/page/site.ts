// The frame around the three views: the language, the problem, the tabs and shared links.

import type { Engine } from "../engine/engine.ts";
import type { Locale } from "../engine/protocol.ts";
import { migrate } from "../stored/migration.ts";
import { choose, chosen } from "../stored/settings.ts";
import { all, element, fill, notify, onClick } from "./dom.ts";
import { JudgeView } from "./judge.ts";
import { forgetLink, read } from "./link.ts";
import { MistakesView } from "./mistakes.ts";
import { OWN } from "./own-problem.ts";
import { PlayView } from "./play.ts";
import { warnOfUnsaved } from "./unsaved.ts";

const VIEWS = ["judge", "play", "mistakes"] as const;
type View = (typeof VIEWS)[number];

/** The most often attempted of the three. */
const FIRST_PROBLEM = "apple-snake";

export class Site {
  readonly #engine: Engine;
  readonly #problems: string[];
  readonly #judge: JudgeView;
  readonly #play: PlayView;
  readonly #mistakes: MistakesView;

  constructor(engine: Engine) {
    this.#engine = engine;
    this.#problems = engine.ask("problems", {}).map(({ id }) => id);
    migrate(this.#problems, FIRST_PROBLEM);
    warnOfUnsaved(() => notify(engine.say("site-not-saved")));
    engine.context.locale = chosen("locale", localesByPreference());
    engine.context.problem = chosen("problem", [FIRST_PROBLEM, ...this.#problems, OWN]);
    const offerInputs = (root: HTMLElement) => this.#offerInputs(root);
    this.#judge = new JudgeView(engine, offerInputs, (problem) => this.#switchProblem(problem));
    this.#play = new PlayView(engine);
    this.#mistakes = new MistakesView(engine, offerInputs);
    this.#listen();
    this.#translateFrame();
    this.#showView(chosen("view", VIEWS));
    this.#showProblem();
    void this.#followLink();
  }

  /** Such a problem has no statement, game or catalogue. */
  get #isOwn(): boolean {
    return this.#engine.context.problem === OWN;
  }

  #listen(): void {
    addEventListener("hashchange", () =>
      location.hash ? void this.#followLink() : this.#isOwn || this.#play.close(),
    );
    // A link that is already in the address changes no hash when it is opened again.
    addEventListener("popstate", () => void this.#followLink());
    addEventListener("popstate", ({ state }) => {
      const view = VIEWS.find((it) => it === state);
      if (view && !location.hash && !this.#isOwn) this.#showView(view);
    });
    onClick("dismiss", () => notify(""));
    onClick("locale", () => this.#switchLocale());
    element("problems").addEventListener("change", ({ target }) =>
      this.#switchProblem((target as HTMLInputElement).value),
    );
    VIEWS.forEach((view, index) => {
      onClick(`${view}-tab`, () => this.#showView(view));
      element(`${view}-tab`).addEventListener("keydown", ({ key }) => {
        const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
        if (step) this.#showView(VIEWS[(index + step + VIEWS.length) % VIEWS.length]).focus();
      });
    });
  }

  #switchLocale(): void {
    const { context } = this.#engine;
    context.locale = context.locale === "en" ? "ko" : "en";
    choose("locale", context.locale);
    notify("");
    this.#translateFrame();
    this.#drawStatement();
    this.#judge.translate();
    if (this.#isOwn) return;
    this.#play.translate();
    this.#mistakes.redraw();
  }

  #translateFrame(): void {
    const engine = this.#engine;
    document.documentElement.lang = engine.context.locale;
    element("locale").lang = engine.context.locale === "en" ? "ko" : "en";
    for (const it of all("[data-say]")) it.textContent = engine.say(it.dataset.say ?? "");
    for (const it of all("[data-name]")) it.ariaLabel = engine.say(it.dataset.name ?? "");
    const own = { id: OWN, number: engine.say("site-own-files"), title: engine.say("site-own") };
    const choices = [...engine.ask("problems", {}), own].map(({ id, number, title }) => {
      const choice = element<HTMLTemplateElement>("problem").content.cloneNode(true) as ParentNode &
        Node;
      all<HTMLInputElement>("input", choice)[0].value = id;
      all("span", choice)[0].textContent = title;
      all("small", choice)[0].textContent = `${number}`;
      return choice;
    });
    element("problems").replaceChildren(...choices);
  }

  /** The user's own choice, which leaves any link behind. */
  #switchProblem(problem: string): void {
    forgetLink();
    this.#chooseProblem(problem);
  }

  #chooseProblem(problem: string): void {
    choose("problem", (this.#engine.context.problem = problem));
    this.#showProblem();
  }

  #showProblem(): void {
    this.#drawStatement();
    this.#judge.reset();
    element("own").hidden = !this.#isOwn;
    element("rules").hidden = this.#isOwn;
    element("tabs").classList.toggle("unused", this.#isOwn);
    if (this.#isOwn) return void this.#showView("judge");
    this.#play.reset();
    this.#mistakes.redraw();
  }

  #drawStatement(): void {
    for (const radio of all<HTMLInputElement>("input", element("problems"))) {
      radio.checked = radio.value === this.#engine.context.problem;
    }
    fill(element("statement"), this.#engine.ask("statement", {}));
  }

  /** Returns its tab. */
  #showView(shown: View): HTMLElement {
    choose("view", shown);
    for (const view of VIEWS) {
      element(view).hidden = view !== shown;
      Object.assign(element(`${view}-tab`), {
        ariaSelected: `${view === shown}`,
        tabIndex: view === shown ? 0 : -1,
      });
    }
    return element(`${shown}-tab`);
  }

  /** Puts a button beside each input in `root`, which opens it in Play. */
  #offerInputs(root: HTMLElement): void {
    if (this.#isOwn) return;
    for (const copy of all(".texts .copy, .place .copy", root)) {
      const input = copy.closest(".copyable")?.querySelector("pre")?.textContent ?? "";
      const button = document.createElement("button");
      Object.assign(button, {
        type: "button",
        className: "in-play",
        textContent: this.#engine.say("site-in-play"),
      });
      button.addEventListener("click", () => {
        forgetLink();
        // The button acts like a link, so Back returns to it.
        history.replaceState(
          VIEWS.find((it) => !element(it).hidden),
          "",
        );
        history.pushState("play" satisfies View, "");
        this.#play.open(input);
        this.#showView("play").focus();
      });
      copy.after(button);
    }
  }

  async #followLink(): Promise<void> {
    const fragment = location.hash;
    if (!fragment) return;
    const shared = await read(fragment, this.#problems);
    if (fragment !== location.hash) return;
    if (shared === "damaged") return notify(this.#engine.say("site-link-damaged"));
    if (shared === "newer") return notify(this.#engine.say("site-link-newer"));
    notify("");
    if (shared.problem !== this.#engine.context.problem) this.#chooseProblem(shared.problem);
    this.#showView("play");
    this.#play.open(shared.input);
    // On a phone the board is below the input.
    all(".controls", element("replay"))[0]?.scrollIntoView({ block: "nearest" });
  }
}

function localesByPreference(): Locale[] {
  const first = navigator.languages.find((it) => /^(en|ko)\b/i.test(it));
  return first?.toLowerCase().startsWith("ko") ? ["ko", "en"] : ["en", "ko"];
}
