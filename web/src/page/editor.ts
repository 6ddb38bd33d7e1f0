// CodeMirror, as both the solution and the input need it.

import {
  standardKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import {
  HighlightStyle,
  StreamLanguage,
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { javascript } from "@codemirror/legacy-modes/mode/javascript";
import { python } from "@codemirror/legacy-modes/mode/python";
import { Compartment, EditorState, type Extension, Transaction } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

import type { Diagnostic, Language } from "../engine/protocol.ts";
import { type Remark, remarks, setRemarks } from "./remarks.ts";

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.operatorKeyword], color: "var(--keyword)" },
  { tag: [tags.string, tags.regexp], color: "var(--good)" },
  {
    tag: [tags.number, tags.bool, tags.atom, tags.standard(tags.variableName)],
    color: "var(--accent)",
  },
  { tag: tags.comment, color: "var(--faint)" },
]);

const SYNTAX: Record<Language, Extension> = {
  python: [StreamLanguage.define(python), indentUnit.of("    ")],
  javascript: [StreamLanguage.define(javascript), indentUnit.of("  ")],
};

export interface Listener {
  /** The user has changed the text. */
  onEdit(text: string, inserted: string): void;
  onSubmit?(): void;
}

export class Editor {
  readonly #view: EditorView;
  readonly #syntax = new Compartment();
  readonly #label = new Compartment();
  #isBeingSet = false;

  constructor(parent: HTMLElement, listener: Listener) {
    const submit = { key: "Mod-Enter", run: () => (listener.onSubmit?.(), true) };
    const extensions = [
      lineNumbers(),
      history(),
      highlightSpecialChars(),
      remarks,
      keymap.of([submit, ...standardKeymap, ...historyKeymap]),
      this.#syntax.of(EditorView.lineWrapping),
      this.#label.of([]),
      EditorView.updateListener.of(({ docChanged, changes }) => {
        if (!docChanged || this.#isBeingSet) return;
        let inserted = "";
        changes.iterChanges((_from, _to, _newFrom, _newTo, text) => (inserted += text.toString()));
        listener.onEdit(this.text, inserted);
      }),
    ];
    this.#view = new EditorView({ parent, state: EditorState.create({ extensions }) });
  }

  get hasFocus(): boolean {
    return this.#view.hasFocus;
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** The listener does not hear of it. It can be undone, but never back to an empty editor. */
  set text(insert: string) {
    const changes = { from: 0, to: this.#view.state.doc.length, insert };
    if (insert === this.text) return;
    this.#isBeingSet = true;
    this.#view.dispatch({
      changes,
      selection: { anchor: 0 },
      annotations: [isolateHistory.of("full"), Transaction.addToHistory.of(changes.to > 0)],
    });
    this.#isBeingSet = false;
  }

  setLanguage(language: Language): void {
    const forCode = [
      syntaxHighlighting(COLOURS),
      bracketMatching(),
      indentOnInput(),
      keymap.of([indentWithTab]),
    ];
    this.#view.dispatch({ effects: this.#syntax.reconfigure([SYNTAX[language], forCode]) });
  }

  setLabel(label: string): void {
    const attributes = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    this.#view.dispatch({ effects: this.#label.reconfigure(attributes) });
  }

  /** Replaces the marks, which follow their lines through later edits. */
  mark(errors: Diagnostic[], warnings: Diagnostic[] = []): void {
    const of = (kind: Remark["kind"]) => (it: Diagnostic) => ({ ...it, kind });
    this.#view.dispatch({
      effects: setRemarks.of([...errors.map(of("error")), ...warnings.map(of("warning"))]),
    });
  }

  /** Scrolls the editor alone, and not while it is in use. */
  reveal(line: number): void {
    if (this.hasFocus) return;
    const { doc } = this.#view.state;
    const { top } = this.#view.lineBlockAt(doc.line(Math.min(line, doc.lines)).from);
    this.#view.scrollDOM.scrollTop = top - this.#view.scrollDOM.clientHeight / 3;
  }

  focus(): void {
    this.#view.focus();
  }
}
