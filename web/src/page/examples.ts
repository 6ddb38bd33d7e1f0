// For each problem and language, a program that passes the samples and is wrong.

import reference from "../../../examples/rising/problem/correct.py";
import generator from "../../../examples/rising/problem/generator.py";
import risingPython from "../../../examples/rising/problem/rejected.py";
import validator from "../../../examples/rising/problem/validator.py";
import appleSnakeJavaScript from "../../examples/apple-snake.cjs";
import appleSnakePython from "../../examples/apple-snake.py";
import growingSnakeJavaScript from "../../examples/growing-snake.cjs";
import growingSnakePython from "../../examples/growing-snake.py";
import turtleJavaScript from "../../examples/turtle.cjs";
import turtlePython from "../../examples/turtle.py";
import type { Helper, Language } from "../engine/protocol.ts";

export const EXAMPLES: Record<string, Record<Language, string> | undefined> = {
  "apple-snake": { python: appleSnakePython, javascript: appleSnakeJavaScript },
  "growing-snake": { python: growingSnakePython, javascript: growingSnakeJavaScript },
  turtle: { python: turtlePython, javascript: turtleJavaScript },
};

/** The problem that `gridwalk init` writes, and a wrong solution to it. */
export const EXAMPLE_HELPERS: Helper[] = [
  { role: "reference", name: "correct.py", source: reference },
  { role: "generator", name: "generator.py", source: generator },
  { role: "validator", name: "validator.py", source: validator },
];
export const EXAMPLE_SOLUTION = { text: risingPython, language: "python" };
