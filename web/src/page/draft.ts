// What an editor holds for each problem. Every text that it is given passes through here, so that
// none takes the place of the user's own without leaving it as an earlier version.

import { type Content, type Kind, type Version, Versions } from "../stored/versions.ts";
import type { Edit, Editor } from "./editor.ts";
import { reportSaving } from "./unsaved.ts";

/** An edit that removes this many characters is a replacement, however long the text is. */
const MUCH_TEXT = 200;

interface Sheet {
  versions: Versions;
  /** The texts that are not the user's work: examples, samples and other people's inputs. */
  lent: Set<string>;
  /** The name of each opened file, by its text. It is empty if that text has since been pasted. */
  files: Map<string, string>;
  /** What the user last wrote, or found on arriving. */
  own?: Content;
  language?: string;
}

export class Draft {
  readonly editor: Editor;
  /** Hears of every change of the text or of its versions. */
  onChange = (): void => {};
  readonly #kind: Kind;
  readonly #sheets = new Map<string, Sheet>();
  #sheet!: Sheet;

  constructor(kind: Kind, editor: Editor) {
    [this.#kind, this.editor] = [kind, editor];
  }

  /** Whether it has been turned to a problem yet. */
  get isOpen(): boolean {
    return this.#sheets.size > 0;
  }

  get isLent(): boolean {
    return this.#sheet.lent.has(this.editor.text);
  }

  get content(): Content {
    return { text: this.editor.text, language: this.#sheet.language };
  }

  /** The name of the file that the text came from, until it is edited. */
  get file(): string | undefined {
    const { text } = this.editor;
    const file = this.#sheet.files.get(text) ?? this.versions.find((it) => it.text === text)?.file;
    return file || undefined;
  }

  get versions(): Version[] {
    return this.#sheet.versions.list();
  }

  get earlier(): Version[] {
    const { text } = this.editor;
    return this.versions.filter((it) => it.text !== text && !this.#sheet.lent.has(it.text));
  }

  /** Shows the problem as this page left it, or else its stored draft, or else `given`. */
  turnTo(problem: string, given: Content): void {
    const known = this.#sheets.get(problem);
    this.#sheet = known ?? {
      versions: new Versions(this.#kind, problem),
      lent: new Set([given.text]),
      files: new Map(),
    };
    this.#sheets.set(problem, this.#sheet);
    if (known) this.editor.turnTo(problem, "");
    else {
      const stored = this.#sheet.versions.latest();
      const { text, language } = stored ?? given;
      if (stored?.isLent) this.#sheet.lent.add(text);
      else this.#sheet.own = stored;
      this.#sheet.language = language;
      this.#sheet.versions.holdInTab(stored);
      this.editor.turnTo(problem, text);
    }
    this.onChange();
  }

  /** Stores the user's edit. One that takes the place of much of the text begins a version. */
  follow({ removed, lengthBefore, isReturn }: Edit, language = this.#sheet.language): void {
    // Two students may hand in the same code.
    if (!isReturn && this.file) this.#sheet.files.set(this.editor.text, "");
    if (removed >= MUCH_TEXT || (removed > 1 && 2 * removed > lengthBefore)) {
      this.#closeVersion();
    }
    this.#sheet.language = language;
    this.#save();
  }

  /** Puts another text of the user's in the editor, as a new version. */
  replace(content: Content, file?: string): void {
    this.#show(content);
    if (file) this.#sheet.files.set(this.editor.text, file);
    this.#save();
  }

  /** Changes the text within its present version. */
  amend(text: string): void {
    this.editor.amend(text);
    this.#save();
  }

  /** Shows a text that is not the user's work, and so is stored only once it is edited. */
  lend(content: Content): void {
    this.#show(content);
    this.#sheet.lent.add(this.editor.text);
    this.onChange();
  }

  /** Lends a text that a reload of this tab must not take away. A link may bring the user's own. */
  lendToTab(content: Content): void {
    if (this.versions.some(({ text }) => text === content.text)) this.#show(content);
    else this.lend(content);
    this.#sheet.versions.holdInTab({ ...this.content, isLent: this.isLent });
    this.onChange();
  }

  /** Goes back to what the user last wrote, or else to `given`. */
  reclaim(given: Content): void {
    const { lent, versions } = this.#sheet;
    const own = [this.#sheet.own, ...this.versions].find((it) => it && !lent.has(it.text));
    if (own) this.#show(own);
    else this.lend(given);
    versions.holdInTab(own);
    this.onChange();
  }

  setLanguage(language: string): void {
    if (language === this.#sheet.language) return;
    this.#sheet.language = language;
    if (!this.isLent) this.#save();
  }

  forgetEarlier(): void {
    this.#sheet.versions.removeAllBut(this.editor.text);
    if (this.#sheet.own?.text !== this.editor.text) this.#sheet.own = undefined;
    this.onChange();
  }

  /** The text may be in this tab alone, if another has deleted its version since. */
  #closeVersion(): void {
    const { own, versions } = this.#sheet;
    if (own?.text.trim() && !this.versions.some(({ text }) => text === own.text))
      versions.write(own);
    versions.close();
  }

  #show({ text, language }: Content): void {
    this.#closeVersion();
    this.#sheet.language = language;
    this.editor.replace(text);
  }

  #save(): void {
    this.#sheet.own = this.content;
    this.#sheet.versions.holdInTab(this.#sheet.own);
    reportSaving(this.#sheet, this.#sheet.versions.write(this.#sheet.own, this.file));
    this.onChange();
  }
}
