// CodeMirror, as both the solution and the input need it.

import {
  standardKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
  redo,
  redoDepth,
  undo,
  undoDepth,
} from "@codemirror/commands";
import {
  HighlightStyle,
  StreamLanguage,
  bracketMatching,
  indentOnInput,
  syntaxHighlighting,
} from "@codemirror/language";
import { javascript } from "@codemirror/legacy-modes/mode/javascript";
import { python } from "@codemirror/legacy-modes/mode/python";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

import type { Diagnostic, Language } from "../engine/protocol.ts";
import { keepMargin, ownIndentUnit } from "./indentation.ts";
import { inserted, pasteOver } from "./pasting.ts";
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

/** Python is not indented again as it is typed, since only its author knows which block is meant. */
const SYNTAX: Record<Language, Extension> = {
  python: [StreamLanguage.define(python), ownIndentUnit("    "), keepMargin],
  javascript: [StreamLanguage.define(javascript), ownIndentUnit("  "), indentOnInput()],
};

/** The lengths are in characters. */
export interface Edit {
  inserted: string;
  removed: number;
  lengthBefore: number;
  /** Whether it is Undo or Redo. */
  isReturn: boolean;
}

export interface Listener {
  /** The user has changed the text. */
  onEdit(edit: Edit): void;
  /** Whether the text is an untouched example, which a paste replaces. */
  isLent(): boolean;
  /** Whether one pasted line is a whole text. */
  isWhole?(line: string): boolean;
  onSubmit?(): void;
}

export class Editor {
  readonly #view: EditorView;
  readonly #syntax = new Compartment();
  readonly #label = new Compartment();
  readonly #extensions: Extension;
  /** The texts that are not shown, each with its own undo history. */
  readonly #others = new Map<string, EditorState>();
  #name: string | undefined;
  #isBeingSet = false;

  constructor(parent: HTMLElement, listener: Listener) {
    const submit = { key: "Mod-Enter", run: () => (listener.onSubmit?.(), true) };
    this.#extensions = [
      lineNumbers(),
      history(),
      highlightSpecialChars(),
      remarks,
      pasteOver(
        () => listener.isLent(),
        (line) => listener.isWhole?.(line) ?? false,
      ),
      keymap.of([submit, ...standardKeymap, ...historyKeymap]),
      this.#syntax.of(EditorView.lineWrapping),
      this.#label.of([]),
      EditorView.updateListener.of(({ docChanged, changes, transactions }) => {
        if (!docChanged || this.#isBeingSet) return;
        let removed = 0;
        changes.iterChangedRanges((from, to) => (removed += to - from));
        const isReturn = transactions.some(
          (it) => it.isUserEvent("undo") || it.isUserEvent("redo"),
        );
        listener.onEdit({
          inserted: inserted({ changes }),
          removed,
          lengthBefore: changes.length,
          isReturn,
        });
      }),
    ];
    this.#view = new EditorView({ parent });
  }

  get hasFocus(): boolean {
    return this.#view.hasFocus;
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  get canUndo(): boolean {
    return undoDepth(this.#view.state) > 0;
  }

  get canRedo(): boolean {
    return redoDepth(this.#view.state) > 0;
  }

  undo(): void {
    undo(this.#view);
  }

  redo(): void {
    redo(this.#view);
  }

  /** Shows the text of that name as it was left. A new one starts as `doc`, with no label or language. */
  turnTo(name: string, doc: string): void {
    if (name === this.#name) return;
    if (this.#name !== undefined) this.#others.set(this.#name, this.#view.state);
    this.#name = name;
    const state =
      this.#others.get(name) ?? EditorState.create({ doc, extensions: this.#extensions });
    this.#view.setState(state);
    this.#view.scrollDOM.scrollTo(0, 0);
  }

  /** It is one step to undo, and the listener does not hear of it. */
  replace(text: string): void {
    if (text !== this.text) this.#set(0, this.#view.state.doc.length, text);
  }

  /** Like `replace`, but it leaves alone the start and the end that both texts share. */
  amend(text: string): void {
    const old = this.text;
    if (text === old) return;
    const most = Math.min(old.length, text.length);
    let [start, end] = [0, 0];
    while (start < most && old[start] === text[start]) start++;
    while (start + end < most && old.at(-1 - end) === text.at(-1 - end)) end++;
    this.#set(start, old.length - end, text.slice(start, text.length - end));
  }

  #set(from: number, to: number, insert: string): void {
    this.#isBeingSet = true;
    this.#view.dispatch({
      changes: { from, to, insert },
      selection: { anchor: from },
      annotations: isolateHistory.of("full"),
    });
    this.#isBeingSet = false;
  }

  setLanguage(language: Language): void {
    const forCode = [syntaxHighlighting(COLOURS), bracketMatching(), keymap.of([indentWithTab])];
    this.#view.dispatch({ effects: this.#syntax.reconfigure([SYNTAX[language], forCode]) });
  }

  setLabel(label: string): void {
    const attributes = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    this.#view.dispatch({ effects: this.#label.reconfigure(attributes) });
  }

  /** Replaces the marks, which follow their lines through later edits. */
  mark(errors: Diagnostic[], warnings: Diagnostic[] = []): void {
    // It is called at every key, and a needless update could disturb an input method.
    if (errors.length + warnings.length + this.#view.state.field(remarks).size === 0) return;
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
