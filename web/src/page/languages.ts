// Tells a solution's language from its file's name or its text.

import type { Language } from "../engine/protocol.ts";

export type Choice = Language | "other";

export const CHOICES: Choice[] = ["python", "javascript", "other"];

/** The first that fits is taken. */
const SIGNS: [Choice, name: RegExp, text: RegExp][] = [
  [
    "other",
    /\.(c|cc|cpp|cxx|cs|go|java|kt|rs|swift)$/i,
    /^\s*(#include\s*[<"]|using System|package main|import (java|Foundation))|\b(void|int|fn|fun) [Mm]ain\(/m,
  ],
  ["javascript", /\.[cm]?js$/i, /\brequire\(\s*["'`]|\bconsole\.log\(/],
  ["python", /\.pyw?$/i, /\bprint\(|\binput\(|\bsys\.stdin/],
];

export function guessLanguage(text: string, fileName = ""): Choice | undefined {
  const sign =
    SIGNS.find(([, name]) => name.test(fileName)) ?? SIGNS.find(([, , it]) => it.test(text));
  return sign?.[0];
}
