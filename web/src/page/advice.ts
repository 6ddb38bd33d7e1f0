// What to do next about a result, where the page knows more than the report does.

import type { Engine } from "../engine/engine.ts";
import type { Assessment, Submission } from "../engine/protocol.ts";
import { type Choice, TITLES, suspectLanguage } from "./languages.ts";

export interface Advice {
  sentence: string;
  buttons?: [label: string, action: () => void][];
}

export interface Remedies {
  judgeAsLanguage(language: Choice): void;
  judgeAsProblem(problem: string): void;
  keepProblem(): void;
}

export function advise(
  engine: Engine,
  submission: Submission,
  assessment: Assessment,
  remedies: Remedies,
): Advice | undefined {
  if (assessment.verdict !== "compile-error") return aboutProblem(engine, assessment, remedies);
  const sentence = assessment.syntaxError;
  return aboutLanguage(engine, submission, remedies) ?? (sentence ? { sentence } : undefined);
}

function aboutLanguage(
  engine: Engine,
  { source, language }: Submission,
  remedies: Remedies,
): Advice | undefined {
  const suspected = suspectLanguage(source);
  if (suspected === undefined || suspected === language) return;
  const [sentence, label] =
    suspected === "other"
      ? ["site-ask-elsewhere", "site-show-elsewhere"]
      : ["site-ask-language", "site-judge-as-language"];
  const names = {
    chosen: TITLES[language],
    guessed: suspected === "other" ? "" : TITLES[suspected],
  };
  return {
    sentence: engine.say(sentence, names),
    buttons: [[engine.say(label, names), () => remedies.judgeAsLanguage(suspected)]],
  };
}

function aboutProblem(
  engine: Engine,
  { otherProblem, verdict }: Assessment,
  remedies: Remedies,
): Advice | undefined {
  const [other, chosen] = [otherProblem, engine.context.problem].map((id) =>
    engine.ask("problems", {}).find((it) => it.id === id),
  );
  if (!other || !chosen) return;
  const names = { title: other.title, number: `${other.number}` };
  const buttons: Advice["buttons"] = [
    [engine.say("site-judge-as-problem", names), () => remedies.judgeAsProblem(other.id)],
  ];
  // A doubt alone has kept it from being judged, so the user must be able to overrule that.
  if (verdict === null) {
    const label = engine.say("site-keep-problem", { number: `${chosen.number}` });
    buttons.push([label, () => remedies.keepProblem()]);
  }
  return { sentence: engine.say("site-ask-problem", names), buttons };
}

export function drawAdvice({ sentence, buttons = [] }: Advice): HTMLElement {
  const box = Object.assign(document.createElement("div"), { className: "advice toolbar" });
  box.append(Object.assign(document.createElement("p"), { textContent: sentence }));
  for (const [textContent, onclick] of buttons) {
    box.append(Object.assign(document.createElement("button"), { textContent, onclick }));
  }
  return box;
}
