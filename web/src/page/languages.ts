// Tells a solution's language from its file's name or its text.

import type { Language } from "../engine/protocol.ts";
import { bareCode } from "./bare-code.ts";
import { unfenced } from "./fences.ts";

export type Choice = Language | "other";

export const CHOICES: Choice[] = ["python", "javascript", "other"];
export const TITLES: Record<Language, string> = { python: "Python", javascript: "JavaScript" };

/** The languages that only the tool runs, by a usual file name. The first that fits is taken. */
const OTHERS: [fileName: string, text: RegExp][] = [
  ["main.c", /^[ \t]*#include\s*<stdio\.h>(?![^]*(#include\s*<[\w/+]+>|\bstd\b))/m],
  ["main.cpp", /^[ \t]*#include\s*[<"]/m],
  ["main.cs", /^[ \t]*using System|\b(void|int) Main\(/m],
  ["main.go", /^[ \t]*package main$/m],
  ["main.kt", /\bfun main\(/],
  ["main.rs", /\bfn main\(/],
  ["main.swift", /^[ \t]*import Foundation/m],
  ["Main.java", /^[ \t]*import java|\bstatic void main\(/m],
  ["main.cpp", /\b(void|int) main\(/],
];

/** The first that fits is taken. */
const SIGNS: [Choice, name: RegExp, text: RegExp[]][] = [
  ["other", /\.(c|cc|cpp|cxx|cs|go|java|kt|rs|swift)$/i, OTHERS.map(([, text]) => text)],
  ["javascript", /\.[cm]?js$/i, [/\brequire\(\s*["`]|\bconsole\.log\(|\bprocess\.std(in|out)\b/]],
  ["python", /\.pyw?$/i, [/\bprint\(|\binput\(|\bsys\.stdin/]],
];

/** These are too common to choose a language by, but they can explain a syntax error. */
const FAINT_SIGNS: [Language, RegExp][] = [
  ["javascript", /^[ \t]*((const|let|var) +[\w$[{]|function\b.*\{)/m],
  ["python", /^[ \t]*(def|elif|for \w+ in) .*:[ \t]*$/m],
];

/** Any solution has shown its language by then. */
const MOST_CHARACTERS = 50_000;

const codeOf = (text: string) => bareCode(unfenced(text.slice(0, MOST_CHARACTERS)));

export function guessLanguage(text: string, fileName = ""): Choice | undefined {
  const code = codeOf(text);
  const sign =
    SIGNS.find(([, name]) => name.test(fileName)) ??
    SIGNS.find(([, , signs]) => signs.some((it) => it.test(code)));
  return sign?.[0];
}

/** A bolder guess, for code that has failed to compile. */
export function suspectLanguage(text: string): Choice | undefined {
  const code = codeOf(text);
  return guessLanguage(text) ?? FAINT_SIGNS.find(([, sign]) => sign.test(code))?.[0];
}

/** What a file of this code would be called. */
export function usualFileName(language: Choice, text: string): string {
  if (language !== "other") return language === "python" ? "main.py" : "main.js";
  const code = codeOf(text);
  return OTHERS.find(([, sign]) => sign.test(code))?.[0] ?? "main.cpp";
}
