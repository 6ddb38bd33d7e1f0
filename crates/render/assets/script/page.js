// Starts the players, and wires up what belongs to the page as a whole.

/* exported enliven */

const COPIED_MILLISECONDS = 1500;

/** @type {Player[]} */
let players = [];

for (const name of /** @type {const} */ (["keydown", "keyup"])) {
  document.addEventListener(name, (event) => {
    const isListening = (/** @type {Player} */ player) =>
      player.hasFocus() || (player.ownsPage && player.root.offsetParent !== null);
    players.find(isListening)?.press(event);
  });
}

matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () =>
  players.forEach((player) => player.refit()),
);

/** @param {ParentNode} root Holds markup that is new to the page. */
function enliven(root) {
  const started = all(root, ".player").map((it) => new Player(/** @type {HTMLElement} */ (it)));
  players = [...players.filter((player) => player.root.isConnected), ...started];

  for (const button of /** @type {HTMLElement[]} */ (all(root, ".copy"))) {
    const [input, label] = [button.closest(".copyable")?.querySelector("pre"), button.textContent];
    button.hidden = !input;
    button.addEventListener("click", async () => {
      await navigator.clipboard.writeText(input?.textContent ?? "");
      button.textContent = button.dataset.done ?? "";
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
