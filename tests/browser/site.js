// Opens the built site in Chromium, and does what its users do.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { browser } from "./harness.js";
import { host, inProject } from "./host.js";

export const program = (path) => readFileSync(inProject(`tests/programs/${path}`), "utf8");

/** Runs `check` on a first visit, and fails on any error or any request to another origin. */
export async function onSite(check, options = {}) {
  const server = await host();
  const context = await browser.newContext({ locale: "en-US", ...options });
  const [page, complaints] = [await context.newPage(), []];
  const origin = new URL(server.address).origin;
  context.on("weberror", (error) => complaints.push(error.error().message));
  context.on("requestfinished", (request) => {
    if (new URL(request.url()).origin !== origin) complaints.push(request.url());
  });
  page.setDefaultTimeout(60_000);
  try {
    await open(page, server.address);
    await check(page, server);
    assert.deepEqual(complaints, []);
  } finally {
    await context.close();
  }
}

export const started = (page) => page.locator("body.started").waitFor();

export async function open(page, address) {
  await page.goto(address);
  await started(page);
}

export const choose = (page, problem) => page.check(`#problems [value="${problem}"]`);
export const tab = (page, name) => page.getByRole("tab", { name, exact: true }).click();
export const notice = (page) => page.locator("#notice.shown p").textContent();

/** The lines in view of the editor in `#id`. */
export const textOf = async (page, id) =>
  (await page.locator(`#${id} .cm-line`).allTextContents()).join("\n");

/** Replaces all that is in the editor in `#id`. */
export async function paste(page, id, text) {
  const editor = page.locator(`#${id} .cm-content`);
  await editor.press("ControlOrMeta+a");
  await editor.evaluate((target, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  }, text);
}

/** Presses the button, and waits for the report. The search for a fix may go on after it. */
export async function judge(page) {
  await page.click("#find");
  await page.waitForFunction(() => document.querySelector("#report h2, #notice.shown"));
  return page.locator("#report").evaluate(({ dataset, innerText }) => ({
    verdict: dataset.verdict,
    mistakes: dataset.mistakes.split(" ").filter(Boolean),
    text: innerText + document.querySelector("#notice p").textContent,
  }));
}

export async function judgeSource(page, problem, source) {
  await choose(page, problem);
  await paste(page, "code", source);
  return judge(page);
}

export const finished = (page) => page.locator("#progress").waitFor({ state: "hidden" });
export const markedLine = (page, id) => page.locator(`#${id} .marked.error`).first().textContent();
