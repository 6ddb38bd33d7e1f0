// The buttons above an editor, which a phone needs for want of Ctrl+Z: Undo, Redo and Earlier versions.

import type { Engine } from "../engine/engine.ts";
import type { Content, Version } from "../stored/versions.ts";
import { all, element } from "./dom.ts";
import type { Draft } from "./draft.ts";

/** This much of a version is enough to tell it by. */
const PREVIEW_LENGTH = 10_000;

export function offerWayBack(
  engine: Engine,
  holder: HTMLElement,
  draft: Draft,
  restore: (content: Content) => void,
): void {
  const [undo, redo, earlier] = all<HTMLButtonElement>("button", holder);
  undo.addEventListener("click", () => draft.editor.undo());
  redo.addEventListener("click", () => draft.editor.redo());
  earlier.addEventListener("click", () => showVersions(engine, draft, restore));
  draft.onChange = () => {
    const count = draft.earlier.length;
    // A button that is really disabled would drop the keyboard's focus.
    undo.ariaDisabled = `${!draft.editor.canUndo}`;
    redo.ariaDisabled = `${!draft.editor.canRedo}`;
    earlier.ariaDisabled = `${count === 0}`;
    all("small", earlier)[0].textContent = count > 0 ? `${count}` : "";
  };
  addEventListener("storage", () => draft.isOpen && draft.onChange());
}

function showVersions(engine: Engine, draft: Draft, restore: (content: Content) => void): void {
  const [dialog, versions] = [element<HTMLDialogElement>("versions"), draft.earlier];
  if (versions.length === 0) return;
  const choose = ({ text, language }: Version) => {
    dialog.close();
    restore({ text, language });
  };
  const current = new Set(draft.content.text.split("\n"));
  const entries = versions.map((it) => entry(engine, it, current, choose));
  element("version-list").replaceChildren(...entries);
  element("forget").onclick = () => {
    if (!confirm(engine.say("site-confirm-forget"))) return;
    dialog.close();
    draft.forgetEarlier();
  };
  element("close").onclick = () => dialog.close();
  dialog.showModal();
  for (const preview of all("pre", dialog)) {
    preview.scrollTop = (all("mark", preview)[0]?.offsetTop ?? 0) - preview.clientHeight / 2;
  }
}

/** Versions mostly begin alike, so the lines that the `current` text lacks are marked. */
function entry(
  engine: Engine,
  version: Version,
  current: Set<string>,
  choose: (version: Version) => void,
): Node {
  const item = element<HTMLTemplateElement>("version").content.cloneNode(true) as DocumentFragment;
  const [file, time, button, preview] = all("b, time, button, pre", item);
  file.textContent = version.file ?? "";
  time.textContent = new Date(version.time).toLocaleString(engine.context.locale);
  button.textContent = engine.say("site-restore");
  button.addEventListener("click", () => choose(version));
  for (const line of version.text.slice(0, PREVIEW_LENGTH).split(/(\n)/)) {
    const mark = () => Object.assign(document.createElement("mark"), { textContent: line });
    preview.append(!line.trim() || current.has(line) ? line : mark());
  }
  return item;
}
