// What the page and the module say to each other. `crates/wasm` has the same messages in Rust.

export type Locale = "en" | "ko";
export type Language = "python" | "javascript";

export interface Problem {
  id: string;
  number: number;
  title: string;
  sample: string;
}

/** Its line and column are counted from 1. */
export interface Diagnostic {
  line: number;
  column: number;
  text: string;
}

export interface Play {
  summary: string;
  replay: string;
  errors: Diagnostic[];
  warnings: Diagnostic[];
}

export type Heading = "north" | "east" | "south" | "west";
type Cell = [x: number, y: number];
export type Stroke = Heading | "clear" | { apple: Cell } | { resize: number };

export interface Sketch {
  input: string;
  second: number;
  /** All that were placed, including those outside a board that was made smaller. */
  apples: Cell[];
  applesOutside: number;
  /** Whether this is an empty board in place of an input that cannot be sketched. */
  isStandIn: boolean;
  size: number;
  sizes: number[];
  drawing: { board: string; status: string };
}

export interface Submission {
  language: Language;
  source: string;
  /** The name of the file that it was opened from. */
  file: string | null;
  /** Whether the user has been asked if it is for this problem, and has said so. */
  isProblemSure: boolean;
  /** It takes the place of the chosen problem. */
  ownProblem: OwnProblem | null;
}

export type Role = "reference" | "generator" | "validator" | "checker";

export interface Helper {
  role: Role;
  name: string;
  source: string;
}

export interface OwnProblem {
  cases: { name: string; input: string; answer: string | null }[];
  helpers: Helper[];
  /** Whether it has a checker that a browser cannot run. */
  lacksChecker: boolean;
  isTolerant: boolean;
}

/** Which of some files make a problem, by their paths. */
export interface Survey {
  cases: [input: string, answer: string | null][];
  loneAnswers: string[];
  helpers: [Role, string][];
  unusable: string[];
  unnamed: string[];
  /** The inputs and outputs that students keep beside their programs. */
  scratch: string[];
  nonPrograms: string[];
  lacksChecker: boolean;
}

export interface Assessment {
  html: string;
  /** Whether even the first diagnostic is a guess. */
  isUnsure: boolean;
  diagnostics: Diagnostic[];
  verdict: string | null;
  mistakes: string[];
  /** In plain words. */
  syntaxError: string | null;
  /** The id of the problem that it seems to be for, if that is not the chosen one. */
  otherProblem: string | null;
}

type Nothing = Record<string, never>;

/** Each question's details, and its response. A response that is a string is text or HTML. */
export interface Questions {
  say: [{ key: string; values: Record<string, string> }, string];
  problems: [Nothing, Problem[]];
  statement: [Nothing, string];
  play: [{ input: string }, Play];
  sketch: [{ input: string; second: number; apples: Cell[]; stroke: Stroke | null }, Sketch | null];
  mistakes: [Nothing, string];
  mistake: [{ id: string }, string | null];
  cases: [Nothing, { name: string; input: string; output: string }[]];
  decode: [Nothing, string];
  survey: [{ paths: string[] }, Survey];
  judge: [Submission, Assessment];
}

export interface Context {
  locale: Locale;
  problem: string;
}

export interface Order {
  language: Language;
  name: string;
  source: string;
  /** Without it, the source is only compiled. */
  input: string | null;
  arguments: string[];
  files: [path: string, text: string][];
  isExact: boolean;
  milliseconds: number;
  mostOutput: number;
  keptErrors: number;
}

export type Exit =
  | { Status: number }
  | { OutOfTime: { is_idle: boolean } }
  | "OutOfMemory"
  | { TooMuchOutput: { limit: number } }
  | { TooMuchWritten: { limit: number } };

export interface Run {
  exit: Exit;
  output: string;
  errors: string;
  milliseconds: number;
  hitForeignLimit: boolean;
}

export type Reply = { ran: Run } | { lacks: string };

export interface Progress {
  activity: string;
  done: number;
  total: number | null;
}

/** What the module says while it judges. Only a run has an answer. */
export type Call =
  | { type: "run"; body: Order }
  | { type: "progress"; body: Progress }
  | { type: "preview"; body: string }
  | { type: "interim"; body: Assessment };
export type Message = Call | { type: "ready" } | { type: "file" } | { type: "done"; body: unknown };
