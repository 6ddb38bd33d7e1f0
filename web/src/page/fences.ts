// Code that was copied from a chat or a blog, with its Markdown fence and perhaps the text around that.

import { bareCode } from "./bare-code.ts";

const FENCE = /^\s*`{3,}[\w+#. -]*$/;

/** Empties all lines but those of the longest fenced block, so that each keeps its number. */
export function unfenced(text: string): string {
  if (!text.includes("```")) return text;
  const lines = text.split("\n");
  // A fence in a comment or a docstring is part of the program.
  const fences = bareCode(text)
    .split("\n")
    .flatMap((line, index) => (FENCE.test(line) ? [index] : []));
  if (fences.length === 0) return text;
  const ends = [-1, ...fences, lines.length];
  const stretches = ends.slice(1).map((end, index) => ({ start: ends[index] + 1, end }));
  // If a fence has lost its partner, the code may be on either side of it.
  const blocks = stretches.filter((_, index) => fences.length % 2 === 1 || index % 2 === 1);
  const length = ({ start, end }: (typeof blocks)[0]) => lines.slice(start, end).join("").length;
  const { start, end } = blocks.reduce((one, other) => (length(other) > length(one) ? other : one));
  return lines.map((line, index) => (start <= index && index < end ? line : "")).join("\n");
}
