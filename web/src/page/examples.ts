// For each problem and language, a program that passes the samples and is wrong.

import appleSnakeJavaScript from "../../examples/apple-snake.cjs";
import appleSnakePython from "../../examples/apple-snake.py";
import growingSnakeJavaScript from "../../examples/growing-snake.cjs";
import growingSnakePython from "../../examples/growing-snake.py";
import turtleJavaScript from "../../examples/turtle.cjs";
import turtlePython from "../../examples/turtle.py";
import type { Language } from "../engine/protocol.ts";

export const EXAMPLES: Record<string, Record<Language, string> | undefined> = {
  "apple-snake": { python: appleSnakePython, javascript: appleSnakeJavaScript },
  "growing-snake": { python: growingSnakePython, javascript: growingSnakeJavaScript },
  turtle: { python: turtlePython, javascript: turtleJavaScript },
};
