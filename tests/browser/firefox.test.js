import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { folder, gridwalk } from "./harness.js";
import { launchFirefox } from "./other-browsers.js";

test("the replay works in Firefox", async (context) => {
  const file = join(folder, "firefox.html");
  gridwalk(["show", "3190", "-o", file], "10/5/1 5/1 3/1 2/1 6/1 7/4/8 D/10 D/11 D/13 L");
  const browser = await launchFirefox();
  context.after(() => browser.close());
  const [page, errors] = [await browser.newPage(), []];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(pathToFileURL(file).href);
  await page.waitForSelector('.board use[href="#fatal"]');
  const widths = await page.$$eval(".board, .floor", (all) =>
    all.map((it) => it.getBoundingClientRect().width),
  );
  assert.ok(widths[0] > 200 && widths[1] > 0.8 * widths[0], `${widths}`);

  await page.click('[data-action="first"]');
  await page.keyboard.press(" ");
  await page.waitForFunction(() => document.querySelector(".second").value === "13");
  assert.match(
    await page.$eval(".status", (it) => it.textContent),
    /^At second 13 the head enters \(1, 8\)/,
  );
  assert.deepEqual(errors, []);
});
