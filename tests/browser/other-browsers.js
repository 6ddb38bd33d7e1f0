// Firefox and WebKit behind one small interface. Playwright drives only its own builds of them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

import puppeteer from "puppeteer-core";

import { onPath } from "./harness.js";

const PATIENCE_MILLISECONDS = 180_000;
/** As the WebDriver standard encodes them. */
const KEYS = { Control: "\uE009", End: "\uE010", Enter: "\uE006", Backspace: "\uE003" };

/** The first result of `attempt` that is neither false nor an error. */
export async function until(attempt) {
  let failure = new Error(`never true: ${attempt}`);
  for (const end = Date.now() + PATIENCE_MILLISECONDS; Date.now() < end; await sleep(100)) {
    const result = await attempt().catch((error) => void (failure = error));
    if (result) return result;
  }
  throw failure;
}

export const launchFirefox = () =>
  puppeteer.launch({
    browser: "firefox",
    executablePath: onPath("firefox-esr") ?? onPath("firefox"),
    defaultViewport: { width: 1200, height: 900 },
  });

/** Each of these starts an empty profile. */
export const BROWSERS = {
  async Firefox() {
    const browser = await launchFirefox();
    const page = await browser.newPage();
    return {
      open: (address) => page.goto(address),
      evaluate: (action, ...values) => page.evaluate(action, ...values),
      click: (selector) => page.click(selector),
      type: (text) => page.keyboard.type(text),
      async press(...keys) {
        for (const key of keys) await page.keyboard.down(key);
        for (const key of keys.toReversed()) await page.keyboard.up(key);
      },
      close: () => browser.close(),
    };
  },

  async WebKit() {
    const { send, stop } = await startWebKitDriver();
    const { sessionId } = await until(() => send("session", { capabilities: {} }));
    const order = (path, body, method) => send(`session/${sessionId}${path}`, body, method);
    const strike = (actions) =>
      order("/actions", { actions: [{ type: "key", id: "keys", actions }] });
    const strokes = (keys) => [
      ...keys.map((it) => ({ type: "keyDown", value: KEYS[it] ?? it })),
      ...keys.toReversed().map((it) => ({ type: "keyUp", value: KEYS[it] ?? it })),
    ];
    await order("/window/rect", { width: 1200, height: 1000 });
    return {
      open: (url) => order("/url", { url }),
      evaluate: (action, ...args) =>
        order("/execute/sync", { script: `return (${action})(...arguments)`, args }),
      async click(value) {
        const found = await order("/element", { using: "css selector", value });
        await order(`/element/${Object.values(found)[0]}/click`, {});
      },
      type: (text) => strike([...text].flatMap((it) => strokes([it]))),
      press: (...keys) => strike(strokes(keys)),
      close: () => order("", undefined, "DELETE").finally(stop),
    };
  },
};

/** WebKitGTK has no headless mode, so it gets a display of its own. */
async function startWebKitDriver() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const display = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x1024x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [number] = await once(display.stdout, "data");
  const env = { ...process.env, DISPLAY: `:${parseInt(number)}` };
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
  async function send(path, body, method = "POST") {
    const request = { method, body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  return { send, stop: () => [driver, display].forEach((it) => it.kill()) };
}
