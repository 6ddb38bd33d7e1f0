import { fileURLToPath } from "node:url";

/** A path from the project's root. */
export const inProject = (path: string): string =>
  fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const DIST = inProject("web/dist");

/** The contents of files, by their paths within a folder of the site. */
export type Files = Map<string, string | Uint8Array>;
