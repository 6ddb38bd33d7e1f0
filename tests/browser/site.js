// Opens the built site in Chromium, and does what its users do.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { browser } from "./harness.js";
import { host, inProject } from "./host.js";

export const program = (path) => readFileSync(inProject(`tests/programs/${path}`), "utf8");

/** Runs `check` on a first visit, and fails on any error or any request to another origin. */
export async function onSite(check, { fragment = "", ...options } = {}) {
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
    await open(page, server.address + fragment);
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

/** Pastes at the cursor, through the real clipboard and with real keys. */
export async function pasteAtCursor(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+v");
}

/** Selects all that is in the editor in `#id`, and pastes over it. */
export async function pasteOver(page, id, text) {
  await page.click(`#${id} .cm-content`);
  await page.keyboard.press("ControlOrMeta+a");
  await pasteAtCursor(page, text);
}

/** Fails unless the editor in `#id` holds `text` now or very soon. */
export async function holds(page, id, text) {
  const deadline = Date.now() + 5000;
  while ((await textOf(page, id)) !== text && Date.now() < deadline) await page.waitForTimeout(20);
  assert.equal(await textOf(page, id), text);
}

export async function reload(page) {
  await page.reload();
  await started(page);
}

/** Opens the list of earlier versions, and gives their texts. */
export async function openEarlier(page) {
  await page.getByRole("button", { name: "Earlier versions" }).click();
  return page.locator("#versions pre").allTextContents();
}

/** Brings `text` back from the list of earlier versions. */
export async function restore(page, id, text) {
  const versions = await openEarlier(page);
  assert.ok(versions.includes(text), `${text} is not among ${JSON.stringify(versions)}`);
  await page.getByRole("button", { name: "Restore" }).nth(versions.indexOf(text)).click();
  await holds(page, id, text);
}

export const answerIs = (page, answer) =>
  page.locator(`#summary strong:text-is("${answer}")`).waitFor();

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
/** What is drawn under the first marked line. */
export const remark = (page, id) =>
  page
    .locator(`#${id} .marked`)
    .first()
    .evaluate((line) => getComputedStyle(line, "::after").content);
