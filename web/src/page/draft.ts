// What survives a reload. Each field is stored apart, so that two tabs spoil no work of each other's.

/** The number is the format's version. */
const PREFIX = "gridwalk.1.";

type Field = "locale" | "problem" | "view" | "language" | "source" | `input.${string}`;

export class Draft {
  readonly #onRefusal: () => void;
  /** What this tab has stored, which also serves where the browser stores nothing. */
  readonly #own = new Map<Field, string | null>();
  #wasRefused = false;

  constructor(onRefusal: () => void) {
    this.#onRefusal = onRefusal;
  }

  get(field: Field): string | null {
    try {
      return this.#own.has(field)
        ? (this.#own.get(field) ?? null)
        : localStorage.getItem(PREFIX + field);
    } catch {
      return null;
    }
  }

  /** The stored value if it is one of `choices`, and else the first of them. */
  choice<Choice extends string>(field: Field, choices: readonly Choice[]): Choice {
    return choices.find((it) => it === this.get(field)) ?? choices[0];
  }

  set(field: Field, value: string | null): void {
    this.#own.set(field, value);
    try {
      if (value === null) localStorage.removeItem(PREFIX + field);
      else localStorage.setItem(PREFIX + field, value);
    } catch {
      const isWork = field === "source" || field.startsWith("input.");
      if (isWork && value !== null && !this.#wasRefused) this.#onRefusal();
      this.#wasRefused ||= isWork && value !== null;
    }
  }
}
