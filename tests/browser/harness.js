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
const executablePath =
  process.env.CHROMIUM ??
  process.env.PATH.split(delimiter)
    .map((path) => join(path, "chromium"))
    .find(existsSync);
const browser = await chromium.launch({ executablePath });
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
  await page.locator(".board .body").first().waitFor({ state: "attached" });
  await check(page);
  assert.deepEqual(complaints, []);
  await page.close();
}

export const press = (page, name) =>
  page.getByRole("button", { name, exact: true }).first().click();
export const second = (page) => page.locator(".second").first().inputValue();
export const overflows = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
