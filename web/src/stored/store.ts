// The browser's storage, which may be forbidden or full.

/** The number is the version of every form that is stored under it. */
const PREFIX = "gridwalk.2.";

export class Store {
  readonly #area: "localStorage" | "sessionStorage";
  readonly #prefix: string;
  /** What the browser would not store, which lasts as long as the page. */
  readonly #refused = new Map<string, string>();

  constructor(area: "localStorage" | "sessionStorage", prefix = PREFIX) {
    [this.#area, this.#prefix] = [area, prefix];
  }

  get(key: string): string | undefined {
    return this.#refused.get(key) ?? this.#try((it) => it.getItem(this.#prefix + key)) ?? undefined;
  }

  /** Returns whether the value will outlast the page. */
  set(key: string, value: string): boolean {
    const isStored = this.#try((it) => (it.setItem(this.#prefix + key, value), true)) ?? false;
    if (isStored) this.#refused.delete(key);
    else this.#refused.set(key, value);
    return isStored;
  }

  remove(key: string): void {
    this.#refused.delete(key);
    this.#try((it) => it.removeItem(this.#prefix + key));
  }

  keys(start: string): string[] {
    const ours = (this.#try(Object.keys) ?? []).filter((it) => it.startsWith(this.#prefix));
    const keys = [...ours.map((it) => it.slice(this.#prefix.length)), ...this.#refused.keys()];
    return [...new Set(keys)].filter((it) => it.startsWith(start));
  }

  #try<Result>(action: (storage: Storage) => Result): Result | undefined {
    try {
      return action(window[this.#area]);
    } catch {
      return undefined;
    }
  }
}

/** Every tab sees this store, and it outlasts them. */
export const everyTab = new Store("localStorage");
/** Only this tab sees this store, and it outlasts a reload. */
export const thisTab = new Store("sessionStorage");
