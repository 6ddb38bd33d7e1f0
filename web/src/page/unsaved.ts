// Warns of work that the browser would not store, and asks before the page is left with any.

const unsaved = new Set<object>();
let warn = (): void => {};

export function warnOfUnsaved(warning: () => void): void {
  warn = warning;
}

/** `work` is any object that stands for one text. */
export function reportSaving(work: object, isSaved: boolean): void {
  if (!isSaved && !unsaved.has(work)) warn();
  if (isSaved) unsaved.delete(work);
  else unsaved.add(work);
  onbeforeunload = unsaved.size > 0 ? (event) => event.preventDefault() : null;
}
