// Starts the players, and wires up what belongs to the page as a whole.

/* exported enliven */

const COPIED_MILLISECONDS = 1500;

/** @type {Player[]} */
let players = [];

document.addEventListener("keydown", (event) => {
  const isListening = (/** @type {Player} */ player) =>
    player.hasFocus() || (player.ownsPage && player.root.offsetParent !== null);
  players.find(isListening)?.press(event);
});

matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () =>
  players.forEach((player) => player.refit()),
);

/**
 * Says whether it worked. A page from a plain HTTP host has no `navigator.clipboard`.
 * @param {string} text
 */
async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    const field = Object.assign(document.createElement("textarea"), {
      value: text,
      readOnly: true,
    });
    field.className = "clipboard";
    document.body.append(field);
    field.focus({ preventScroll: true });
    field.setSelectionRange(0, text.length);
    const isCopied = document.execCommand("copy");
    field.remove();
    focused?.focus({ preventScroll: true });
    return isCopied;
  }
}

/** @param {ParentNode} root Holds markup that is new to the page. */
function enliven(root) {
  const started = all(root, ".player").map((it) => new Player(/** @type {HTMLElement} */ (it)));
  players = [...players.filter((player) => player.root.isConnected), ...started];

  for (const button of /** @type {HTMLElement[]} */ (all(root, ".copy"))) {
    const [input, label] = [button.closest(".copyable")?.querySelector("pre"), button.textContent];
    button.hidden = !input;
    button.addEventListener("click", async () => {
      const isCopied = await copyText(input?.textContent ?? "");
      button.textContent = button.dataset[isCopied ? "done" : "failed"] ?? "";
      setTimeout(() => (button.textContent = label), COPIED_MILLISECONDS);
    });
  }

  const tests = /** @type {HTMLElement[]} */ (all(root, ".test"));
  all(root, ".tests button").forEach((button, chosen, buttons) =>
    button.addEventListener("click", () => {
      buttons.forEach((other) => other.setAttribute("aria-pressed", `${other === button}`));
      tests.forEach((test, index) => (test.hidden = index !== chosen));
    }),
  );
}
