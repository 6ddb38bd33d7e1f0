// Messages under the lines of an editor. They are always in view, since a phone cannot hover.

import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";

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

class Message extends WidgetType {
  readonly #remark: Remark;

  constructor(remark: Remark) {
    super();
    this.#remark = remark;
  }

  toDOM(): HTMLElement {
    const { kind, text } = this.#remark;
    return Object.assign(document.createElement("div"), {
      className: `remark ${kind}`,
      textContent: text,
    });
  }
}

function decorate(text: Text, all: Remark[]): DecorationSet {
  const ranges = all.flatMap((remark) => {
    const { from, to } = text.line(Math.max(1, Math.min(remark.line, text.lines)));
    return [
      Decoration.line({ class: `marked ${remark.kind}` }).range(from),
      Decoration.widget({ widget: new Message(remark), block: true, side: 1 }).range(to),
    ];
  });
  return Decoration.set(ranges, true);
}
