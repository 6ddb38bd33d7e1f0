// The input and the learner's source beside the boards, with their current lines lit.

/* exported Listings */

/** @typedef {{ second: string, line: number, values: string[] }} Step */

/** @param {HTMLElement} lit */
function scrollToMiddle(lit) {
  const list = lit.closest("ol");
  list?.scrollTo({ top: lit.offsetTop - list.clientHeight / 2 });
}

class Listings {
  /**
   * @param {HTMLElement} root
   * @param {Step[]} steps The learner's own, if any.
   */
  constructor(root, steps) {
    this.steps = steps;
    this.rows = /** @type {HTMLElement[]} */ (all(root, "li[data-first]"));
    this.lines = /** @type {HTMLElement[]} */ (all(root, ".program li"));
    this.values = all(root, ".program output");
  }

  /** @param {bigint} now */
  show(now) {
    this.rows.forEach((row) => this.light(row, now));
    const step = this.steps.findLast(({ second }) => BigInt(second) <= now);
    const lit = this.lines[(step?.line ?? 0) - 1];
    this.values.forEach((output, index) => (output.textContent = step?.values[index] || "?"));
    this.lines.forEach((line) => line.removeAttribute("aria-current"));
    lit?.setAttribute("aria-current", "step");
    if (lit) scrollToMiddle(lit);
  }

  /** @type {(row: HTMLElement, now: bigint) => void} */
  light(row, now) {
    const [first, last] = [BigInt(row.dataset.first ?? 0), BigInt(row.dataset.last ?? 0)];
    if (now < first || now > last) return row.removeAttribute("aria-current");
    row.setAttribute("aria-current", "step");
    let lit = row;
    if ("program" in row.dataset) {
      const [letters, done] = [row.textContent ?? "", Number(now - first)];
      const before = Math.max(0, done - 1);
      lit = Object.assign(document.createElement("mark"), {
        textContent: letters.slice(before, done),
      });
      row.replaceChildren(letters.slice(0, before), lit, letters.slice(done));
    }
    scrollToMiddle(lit);
  }
}
