// What the build supplies.

/** Python's own folder, beside the one that the scripts are in. Its name holds its version. */
declare const PYTHON_FOLDER: string;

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
}
