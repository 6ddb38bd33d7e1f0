// Indents as the program already does, since Python takes any other indentation for another meaning.

import { indentUnit } from "@codemirror/language";
import {
  EditorSelection,
  type Extension,
  Prec,
  type StateCommand,
  type Text,
} from "@codemirror/state";
import { keymap } from "@codemirror/view";

/** A program shows how it indents within this many lines. */
const MOST_LINES = 1000;

const STRING_OR_COMMENT = /(["'])(?:\\.|(?!\1)[^\\])*\1|#.*/g;

const marginOf = (line: string): string => /^[ \t]*/.exec(line)?.[0] ?? "";

const codeOf = (line: string): string =>
  line.replace(STRING_OR_COMMENT, (it) => (it.startsWith("#") ? "" : "''"));

const opensBlock = (line: string): boolean => /[:{[(]$/.test(codeOf(line).trimEnd());

/** The margin of the line that opened the brackets which `line`, line `number`, has closed. */
function statementMargin(text: Text, number: number, line: string): string {
  let unmatched = 0;
  for (let it = number; it > Math.max(0, number - MOST_LINES); it--) {
    const above = it === number ? line : text.line(it).text;
    const code = codeOf(above);
    unmatched += code.split(/[)\]}]/).length - code.split(/[([{]/).length;
    if (unmatched <= 0) return marginOf(above);
  }
  return marginOf(line);
}

/** The step by which the text's blocks are most often indented. */
function usualStep(text: Text): string | undefined {
  const counts = new Map<string, number>();
  let above = "";
  for (const line of text.iterLines(1, Math.min(text.lines, MOST_LINES) + 1)) {
    if (line.trim() === "") continue;
    const [outer, inner] = [marginOf(above), marginOf(line)];
    const step = inner.startsWith(outer) ? inner.slice(outer.length) : "";
    if (/^( +|\t+)$/.test(step) && opensBlock(above)) counts.set(step, (counts.get(step) ?? 0) + 1);
    above = line;
  }
  return [...counts].sort((one, other) => other[1] - one[1]).at(0)?.[0];
}

export function ownIndentUnit(fallback: string): Extension {
  return indentUnit.compute(["doc"], ({ doc }) => usualStep(doc) ?? fallback);
}

/** The margin of a block that is opened at `margin` on line `number`: its body's, if it has one. */
function marginWithin(text: Text, number: number, margin: string, step: string): string {
  for (const line of text.iterLines(Math.min(number + 1, text.lines), text.lines + 1)) {
    if (/^\s*(#|$)/.test(line)) continue;
    return marginOf(line).length > margin.length ? marginOf(line) : margin + step;
  }
  return margin + step;
}

const breakLine: StateCommand = ({ state, dispatch }) => {
  const { doc } = state;
  const broken = state.changeByRange(({ from, to }) => {
    const [first, last] = [doc.lineAt(from), doc.lineAt(to)];
    const [before, after] = [doc.sliceString(first.from, from), doc.sliceString(to, last.to)];
    const outer = statementMargin(doc, first.number, before);
    const margin = opensBlock(before)
      ? marginWithin(doc, last.number, outer, state.facet(indentUnit))
      : outer;
    // With the cursor in the margin, the spaces after it are the rest of that margin.
    const gap = before.trim() === "" ? 0 : marginOf(after).length;
    return {
      changes: { from, to: to + gap, insert: `\n${margin}` },
      range: EditorSelection.cursor(from + 1 + margin.length),
    };
  });
  dispatch(state.update(broken, { scrollIntoView: true, userEvent: "input" }));
  return true;
};

/** Enter repeats the statement's margin, character for character, and deepens it for a new block. */
export const keepMargin = Prec.high(
  keymap.of([{ key: "Enter", run: breakLine, shift: breakLine }]),
);
