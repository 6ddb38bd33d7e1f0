// The site under a thumb, at 390 × 720.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE } from "./harness.js";
import { assertRunFitsScreen, assertSwipeScrolls, pasted, removeClipboard } from "./phone.js";
import { finished, holds, judge, onSite, open, pasteOver, tab } from "./site.js";

const button = (page, name) => page.getByRole("button", { name, exact: true }).first();

test("a report scrolls from its boards, and the learner's own run fits one screen", () =>
  onSite(
    async (page) => {
      await judge(page);
      await finished(page);
      await assertRunFitsScreen(page);
      await assertSwipeScrolls(page, page.locator("#report .board").first());
    },
    { ...PHONE, locale: "ko-KR" },
  ));

test("the steering stays under a thumb when a link is copied, and when warnings vanish", () =>
  onSite(async (page) => {
    await tab(page, "Play");
    await pasteOver(page, "input", "예제 입력\n6 \n\n0\n1\n4 d\n");
    await page.getByText("Only the layout differs").waitFor();
    await button(page, "Build it by hand").tap();
    await button(page, "Copy a link").tap();
    const [told, south] = [page.getByText("The link is copied."), button(page, "south")];
    await told.waitFor();
    await page.locator("#steering").evaluate((it) => it.scrollIntoView({ block: "end" }));
    const [before, east] = [await south.boundingBox(), await button(page, "east").boundingBox()];
    const note = await told.boundingBox();
    assert.ok(note.y + note.height < (await page.locator("#sketch").boundingBox()).y);

    // A browser that keeps its place by itself would hide a jump, and Safari does not.
    await page.addStyleTag({ content: "* { overflow-anchor: none }" });
    for (const { x, y } of [east, before]) await page.touchscreen.tap(x + 20, y + 20);
    await holds(page, "input", "6\n0\n2\n1 D\n4 D\n");
    await page.getByText("This input is legal in the contest.").waitFor();
    assert.deepEqual(await south.boundingBox(), before);
    assert.equal(await told.count(), 0);
  }, PHONE));

test("a link's board is in sight, and an arrow that cannot be obeyed says why", () =>
  onSite(async (page) => {
    await tab(page, "Play");
    await button(page, "Copy a link").tap();
    await page.getByText("The link is copied.").waitFor();
    const visitor = await page.context().newPage();
    await open(visitor, page.url());
    await visitor.waitForFunction(() => {
      const box = document.querySelector("#replay .board")?.getBoundingClientRect();
      return box && box.height > 0 && box.top >= 0 && box.bottom <= innerHeight;
    });
    await button(visitor, "Build it by hand").tap();
    await button(visitor, "south").tap();
    assert.match(await visitor.innerText("#sketch-status"), /It starts to the right/);
  }, PHONE));

test("an input and a link are copied without navigator.clipboard, by touch and by Space", () =>
  onSite(async (page) => {
    await removeClipboard(page);
    await tab(page, "Play");
    await button(page, "Copy a link").tap();
    await page.getByText("The link is copied.").waitFor();
    assert.match(page.url(), /#v1\/apple-snake\//);
    assert.equal(await pasted(page), page.url());
    await page.getByText("The link is copied.").waitFor({ state: "hidden" });

    await button(page, "Copy").press("Space");
    await button(page, "Copied").waitFor();
    assert.equal(await page.locator("#replay .second").inputValue(), "9");
    assert.equal(await pasted(page), "6\n3\n3 4\n2 5\n5 3\n3\n3 D\n15 L\n17 D\n");
  }, PHONE));
