// Messages under the lines of an editor. They are always in view, since a phone cannot hover.
//
// The style sheet draws each from an attribute of its line. A widget would be an element among the
// editable lines, and CodeMirror loses the line break after one when it reads what was typed.

import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

import type { Diagnostic } from "../engine/protocol.ts";

export interface Remark extends Diagnostic {
  kind: "error" | "warning";
}

export const setRemarks = StateEffect.define<Remark[]>();

export const remarks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(shown, { changes, effects, newDoc }) {
    const latest = effects.findLast((it) => it.is(setRemarks));
    return latest ? decorate(newDoc, latest.value) : shown.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** A line has the colour of its first remark. */
function decorate(text: Text, all: Remark[]): DecorationSet {
  const byLine = new Map<number, Remark[]>();
  for (const remark of all) {
    const { from } = text.line(Math.max(1, Math.min(remark.line, text.lines)));
    byLine.set(from, [...(byLine.get(from) ?? []), remark]);
  }
  const ranges = [...byLine].map(([from, own]) => {
    // Backticks mark code, which an attribute cannot style.
    const text = own.map((it) => it.text.replace(/`([^`]+)`/g, "$1")).join("\n");
    const attributes = { "data-remark": text };
    return Decoration.line({ class: `marked ${own[0].kind}`, attributes }).range(from);
  });
  return Decoration.set(ranges, true);
}
