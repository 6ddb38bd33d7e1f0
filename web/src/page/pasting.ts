// A paste takes the place of an untouched example, wherever the cursor happens to be.

import { isolateHistory } from "@codemirror/commands";
import { EditorState, type Extension, type Transaction } from "@codemirror/state";

/** `isWhole` says whether a paste of one line is a text in itself, and not a piece of one. */
export function pasteOver(isLent: () => boolean, isWhole: (line: string) => boolean): Extension {
  return EditorState.transactionFilter.of((edit) => {
    // A phone's keyboard pastes without saying so, so this looks at all input.
    if (!edit.isUserEvent("input") || edit.isUserEvent("input.type.compose")) return edit;
    const insert = inserted(edit);
    const isText = insert.trim().includes("\n") || isWhole(insert);
    if (!isText || !isLent() || isPieceOf(edit.startState.doc.toString(), insert)) return edit;
    return {
      changes: { from: 0, to: edit.startState.doc.length, insert },
      selection: { anchor: insert.length },
      annotations: isolateHistory.of("full"),
      scrollIntoView: true,
      userEvent: "input.paste",
    };
  });
}

export function inserted({ changes }: Pick<Transaction, "changes">): string {
  let all = "";
  changes.iterChanges((_from, _to, _newFrom, _newTo, text) => (all += text.toString()));
  return all;
}

/** Whoever copies lines within the example is editing it. */
const isPieceOf = (text: string, piece: string): boolean =>
  2 * piece.length < text.length && text.includes(piece);
