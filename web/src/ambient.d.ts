// What the build supplies.

/** Python's own files. Their folder is beside the scripts' one, and its name holds its version. */
declare const PYTHON: { folder: string; files: string[] };

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "*.cjs" {
  const text: string;
  export default text;
}

/** The replay's scripts, which the command line's pages use too. */
declare module "gridwalk:player" {
  export function enliven(root: ParentNode): void;
  export function copyText(text: string): Promise<boolean>;
}
