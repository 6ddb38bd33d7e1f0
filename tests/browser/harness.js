// Makes a page with the binary named by GRIDWALK, and opens it in Chromium from a file.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

export const folder = mkdtempSync(join(tmpdir(), "gridwalk-page-"));
export const onPath = (name) =>
  process.env.PATH.split(delimiter)
    .map((path) => join(path, name))
    .find(existsSync);
const executablePath = process.env.CHROMIUM ?? onPath("chromium");
export const browser = await chromium.launch({ executablePath });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** In `input`, `/` stands for a line break. */
export function gridwalk(parameters, input = "") {
  const ran = spawnSync(process.env.GRIDWALK, parameters, {
    input: input.replaceAll("/", "\n"),
    env: { ...process.env, GRIDWALK_LOCALE: "en" },
    encoding: "utf8",
  });
  assert.ok(ran.status === 0 || ran.status === 1, ran.stderr);
  return ran.stdout;
}

/** Runs `check` on the page, and fails on any console message, error or request for anything else. */
export async function visit(parameters, input, check, options = {}) {
  const file = join(folder, "page.html");
  gridwalk([parameters[0], "-o", file, ...parameters.slice(1)], input);
  const page = await browser.newPage(options);
  const [address, complaints] = [pathToFileURL(file).href, []];
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on(
    "request",
    (request) =>
      request.url() === address ||
      request.url().startsWith("data:") ||
      complaints.push(request.url()),
  );
  await page.goto(address);
  await page.locator(".board:visible .body").first().waitFor({ state: "attached" });
  await check(page);
  assert.deepEqual(complaints, []);
  await page.close();
}

/** The middle of a symbol on the first board, in the board's own pixels. */
export async function place(page, name) {
  const symbol = page.locator(`.board:visible use[href="#${name}"]`).first();
  const transform = await symbol.getAttribute("transform");
  return transform
    .match(/translate\((\S+) (\S+)\)/)
    .slice(1)
    .map(Number);
}

/** What a Copy button puts on the clipboard. */
export async function copied(page, button) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button.click();
  await page.getByRole("button", { name: "Copied" }).first().waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
export const unfold = (page) => page.locator(".more summary").first().click();
export const press = (page, name) =>
  page.getByRole("button", { name, exact: true }).first().click();
export const second = (page) => page.locator(".second:visible").first().inputValue();
export const overflows = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
