// What fingers do, and what must hold on a phone, for both the site and the exported pages.

import assert from "node:assert/strict";

import { PHONE } from "./harness.js";

/** Each path is one finger's first and last point. */
export async function swipe(page, ...paths) {
  const session = await page.context().newCDPSession(page);
  for (let step = 0; step <= 5; step++) {
    const between = (from, to) => from + ((to - from) * step) / 5;
    const touchPoints = paths.map(([x, y, toX, toY], id) => ({
      id,
      x: between(x, toX),
      y: between(y, toY),
    }));
    await session.send("Input.dispatchTouchEvent", {
      type: step ? "touchMove" : "touchStart",
      touchPoints,
    });
  }
  // A finger that lifts while it moves begins a fling, and the next tap would only stop that.
  await page.waitForTimeout(150);
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

export async function assertSwipeScrolls(page, board) {
  await board.evaluate((it) => it.scrollIntoView({ block: "center" }));
  const { x, y, width, height } = await board.boundingBox();
  const [drawing, scrolled] = [await board.innerHTML(), await page.evaluate(() => scrollY)];
  await swipe(page, [x + width / 2, y + height - 10, x + width / 2, y + height - 160]);
  await page.waitForFunction((before) => scrollY > before + 80, scrolled);
  assert.equal(await board.innerHTML(), drawing);
}

/** At every second of the replay of a learner's own run, with its top at the top of the screen. */
export async function assertRunFitsScreen(page) {
  const player = page.locator(".with-program");
  await player.evaluate((it) => it.scrollIntoView());
  const last = Number(await player.locator(".second").inputValue());
  assert.ok(last > 0 && (await player.locator("output").count()) >= 3);
  for (let second = last; second > 0; second--) {
    const parts = await player.locator(".board, .steps, .slider, output").all();
    const [line, list] = [".program [aria-current]", ".program ol"].map((it) => player.locator(it));
    for (const part of [...parts, line]) {
      const { x, y, width, height } = await part.boundingBox();
      const isWithin = y >= 0 && y + height <= PHONE.viewport.height;
      assert.ok(isWithin && x >= 0 && x + width <= PHONE.viewport.width, `${part} at ${x}, ${y}`);
    }
    const [inner, outer] = [await line.boundingBox(), await list.boundingBox()];
    assert.ok(inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height + 1);
    assert.ok((await player.locator(".board").first().boundingBox()).width >= 150);
    await player.locator('[data-action="secondBack"]').tap();
  }
}

/** As on a plain HTTP host, which the tests' own host is not taken for. */
export const removeClipboard = (page) => page.evaluate(() => delete Navigator.prototype.clipboard);

/** What real keys paste into a field of the test's own. */
export async function pasted(page) {
  const field = await page.evaluateHandle(() =>
    document.body.appendChild(document.createElement("textarea")),
  );
  await field.press("ControlOrMeta+v");
  return field.evaluate((it) => (it.remove(), it.value));
}
