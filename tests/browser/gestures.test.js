import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, place, visit } from "./harness.js";
import { assertSwipeScrolls, swipe } from "./phone.js";

const APPLES = "10/5/1 5/1 3/1 2/1 6/1 7/4/8 D/10 D/11 D/13 L";

/** Where the fatal cell is in the window, and how far it is from the start. */
async function view(page) {
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
  const { x, y } = await page.locator(".board").boundingBox();
  const [fatal, start] = [await place(page, "fatal"), await place(page, "start")];
  return { x: x + fatal[0], y: y + fatal[1], span: fatal[0] - start[0] };
}

const assertNear = (one, other) => assert.ok(Math.abs(one - other) < 4, `${one}, ${other}`);

test("the wheel zooms on the pointer, and resizing keeps the view", () =>
  visit(["show", "3190"], APPLES, async (page) => {
    const before = await view(page);
    await page.mouse.move(before.x, before.y);
    for (let notch = 0; notch < 4; notch++) await page.mouse.wheel(0, -100);
    const zoomed = await view(page);
    assert.ok(zoomed.span > 2 * before.span);
    assertNear(zoomed.x, before.x);
    assertNear(zoomed.y, before.y);
    const cell = async () =>
      (await page.locator('.board use[href="#fatal"]').getAttribute("transform")).split("scale")[1];
    const size = await cell();
    await page.setViewportSize({ width: 1000, height: 900 });
    await view(page);
    assert.equal(await cell(), size);
  }));

test("a pinch zooms between the fingers, and a finger then drags the board both ways", () =>
  visit(
    ["show", "3190"],
    APPLES,
    async (page) => {
      const { x, y, span } = await view(page);
      await swipe(page, [x - 20, y, x - 40, y], [x + 20, y, x + 40, y]);
      const pinched = await view(page);
      assertNear(pinched.span, 2 * span);
      assertNear(pinched.x, x);
      assertNear(pinched.y, y);
      await swipe(page, [x, y + 20, x - 30, y + 70]);
      const dragged = await view(page);
      assertNear(dragged.x, x - 30);
      assertNear(dragged.y, y + 50);
    },
    PHONE,
  ));

test("a swipe on a whole board scrolls the page, and leaves the board where it is", () =>
  visit(
    ["judge", "3190", "../../examples/snake.py"],
    "",
    (page) => assertSwipeScrolls(page, page.locator(".board").first()),
    PHONE,
  ));

test("the board cannot be dragged out of sight, and one tap in view puts it back", () =>
  visit(
    ["show", "3190"],
    APPLES,
    async (page) => {
      const [before, reset] = [await view(page), page.getByRole("button", { name: "Fit" })];
      const frame = await page.locator(".board").boundingBox();
      const [x, y] = [frame.x + frame.width / 2, frame.y + frame.height / 2];
      assert.equal(await reset.count(), 0);
      await swipe(page, [x - 20, y, x - 40, y], [x + 20, y, x + 40, y]);
      for (const way of [1, -1]) {
        for (let count = 0; count < 5; count++) {
          await swipe(page, [x - way * 90, y - way * 90, x + way * 90, y + way * 90]);
        }
        await view(page);
        const floor = await page.locator(".floor").boundingBox();
        const shared = (start, size) =>
          Math.min(floor[start] + floor[size], frame[start] + frame[size]) -
          Math.max(floor[start], frame[start]);
        assert.ok(shared("x", "width") > 0.4 * frame.width, JSON.stringify(floor));
        assert.ok(shared("y", "height") > 0.4 * frame.height, JSON.stringify(floor));
      }
      const button = await reset.boundingBox();
      await page.touchscreen.tap(button.x + button.width / 2, button.y + button.height / 2);
      await reset.waitFor({ state: "hidden" });
      assert.deepEqual(await view(page), before);
    },
    PHONE,
  ));
