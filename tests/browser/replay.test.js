import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { copied, gridwalk, overflows, place, press, second, unfold, visit } from "./harness.js";
import { pasted, removeClipboard } from "./phone.js";

const APPLES = "10/5/1 5/1 3/1 2/1 6/1 7/4/8 D/10 D/11 D/13 L";
const FAR = "1000000000000000000/3/1000000000000000000 L/999999999999999999 L/1 L";

const status = (page) => page.getByRole("status").textContent();
const lit = (page) => page.locator("li[aria-current]").allTextContents();

test("every second agrees with the trace, in words and on the board", () =>
  visit(["show", "3190"], APPLES, async (page) => {
    assert.match(
      await status(page),
      /^At second 13 the head enters \(1, 8\), which the tail has not left yet/,
    );
    const [start, fatal] = [await place(page, "start"), await place(page, "fatal")];
    const cell = (fatal[0] - start[0]) / 7;
    await press(page, "First second");
    for (const line of gridwalk(["show", "3190", "--trace", "--to", "12"], APPLES)
      .trim()
      .split("\n")) {
      const [now, row, column, heading, length] = line.split(" ");
      assert.ok(
        (await status(page)).startsWith(
          `At second ${now} the head is at (${row}, ${column}), heading ${heading}, and the length is ${length}.`,
        ),
      );
      const head = await place(page, "head");
      assert.deepEqual(
        [1, 0].map((axis) => Math.round((head[axis] - start[axis]) / cell) + 1),
        [Number(row), Number(column)],
      );
      const drawn = await page.locator(".board .body").evaluate((path) => path.getTotalLength());
      assert.equal(Math.round(drawn / cell) + 1, Number(length));
      assert.equal(await page.locator('.board use[href="#apple"]').count(), 6 - length);
      const cells = await page
        .locator(".board use")
        .evaluateAll((all) => all.map((it) => it.getAttribute("transform").split(")")[0]));
      assert.equal(new Set(cells).size, cells.length, "marks share a cell");
      await press(page, "One second on");
    }
  }));

test("buttons, slider and keys move the clock and light the current line", () =>
  visit(["show", "3190", "--at", "2"], APPLES, async (page) => {
    assert.deepEqual(await lit(page), ["1 3", "8 D"]);
    await press(page, "Next event");
    assert.equal(await second(page), "4");
    await page.getByRole("slider").fill("9");
    assert.deepEqual([await second(page), await lit(page)], ["9", ["10 D"]]);
    for (const [key, expected] of [
      ["ArrowLeft", "8"],
      ["Shift+ArrowLeft", "6"],
      ["Shift+ArrowRight", "8"],
      ["End", "13"],
      ["ArrowRight", "13"],
      ["Home", "0"],
    ]) {
      await page.keyboard.press(key);
      assert.equal(await second(page), expected, key);
    }
  }));

test("it plays, pauses, and stops at the end", () =>
  visit(["show", "3190"], APPLES, async (page) => {
    await page.keyboard.press("Space");
    await page.waitForFunction(() =>
      ["1", "2", "3"].includes(document.querySelector(".second").value),
    );
    await press(page, "Pause");
    const paused = await second(page);
    await page.waitForTimeout(400);
    assert.equal(await second(page), paused);
    await unfold(page);
    await page.getByLabel("Speed").selectOption("64");
    await press(page, "Play");
    await page.waitForFunction(() => document.querySelector(".second").value === "13");
    assert.equal(await page.getByRole("button", { name: "Play" }).count(), 1);
  }));

test("it zooms, pans and fits", () =>
  visit(["show", "3190"], APPLES, async (page) => {
    const span = async () => (await place(page, "fatal"))[0] - (await place(page, "start"))[0];
    const [fitted, start] = [await span(), await place(page, "start")];
    await page.mouse.move(400, 300);
    await page.mouse.down();
    await page.mouse.move(450, 320);
    await page.mouse.up();
    assert.deepEqual(
      (await place(page, "start")).map((it, axis) => Math.round(it - start[axis])),
      [50, 20],
    );
    await unfold(page);
    await press(page, "Zoom in");
    assert.ok((await span()) > 1.5 * fitted);
    await page.keyboard.press("0");
    assert.deepEqual(await place(page, "start"), start);
  }));

test("it stays exact past 2^53, at either scale", () =>
  visit(["show", "10875"], FAR, async (page) => {
    assert.match(
      await status(page),
      /second 2999999999999999999 the head enters \(999999999999999999, 0\)/,
    );
    const gap = async () => (await place(page, "head"))[1] - (await place(page, "fatal"))[1];
    assert.ok(
      (await gap()) < -10 && (await page.locator(".board .breaks").getAttribute("d")) !== "",
    );
    await unfold(page);
    await press(page, "True scale");
    assert.ok(
      (await gap()) === 0 && (await page.locator(".board .breaks").getAttribute("d")) === "",
    );
    await press(page, "Follow the head");
    assert.equal(Math.round(await gap()), -28);
    await page.getByLabel("Second", { exact: true }).fill("1,000,000,000,000,000,001");
    await page.keyboard.press("Enter");
    await press(page, "One second on");
    assert.match(
      await status(page),
      /second 1000000000000000002 the head is at \(1000000000000000000, 2\).* 1000000000000000003/,
    );
  }));

test("the turtle's page holds every program, and shows the area at each step", () =>
  visit(["show", "turtle", "--program", "2", "--at", "4"], "2/ flf/FFLBB", async (page) => {
    assert.match(await status(page), /at \(1, 2\), facing west, and its box is 1 × 2 = 2/);
    assert.equal(await page.locator("li[aria-current]:visible").innerHTML(), "FFL<mark>B</mark>B");
    assert.deepEqual(await page.locator(".tests button").allTextContents(), [
      "No. 1: area 1",
      "No. 2: area 4",
    ]);
    await press(page, "No. 1: area 1");
    await page.keyboard.press("ArrowLeft");
    assert.match(await status(page), /^After command 2 .* 0 × 1 = 0/);
    assert.equal(await copied(page, page.locator(".copy:visible")), "2\nFLF\nFFLBB\n");
  }));

test("past its limit, the turtle's page says what it leaves out", () =>
  visit(["show", "turtle", "--program", "60"], `60${"/F".repeat(60)}`, async (page) => {
    assert.match(await page.locator(".abridged").textContent(), /holds 51 of the 60 programs/);
  }));

test("Space plays after a click on another button, and the Play button tells the truth", () =>
  visit(["show", "10875"], FAR, async (page) => {
    await press(page, "First second");
    await page.keyboard.press("Space");
    await page.waitForFunction(() => document.querySelector(".second").value !== "0");
    assert.equal(await page.getByRole("button", { name: "Pause" }).count(), 1);
    await page.locator(".second").focus();
    assert.equal(await page.getByRole("button", { name: "Play" }).count(), 1);
  }));

test("Space presses the button that the keys have reached", () =>
  visit(["show", "3190"], APPLES, async (page) => {
    for (const key of ["Tab", "Tab", "Tab", "Tab", "Space", "Space"])
      await page.keyboard.press(key);
    assert.equal(await page.locator(":focus").getAttribute("aria-label"), "One second back");
    assert.equal(await second(page), "11");
    await page.locator(".more summary").press("Space");
    assert.equal(await page.locator(".keys").isVisible(), true);
    assert.equal(await page.getByRole("button", { name: "Pause" }).count(), 0);
  }));

test("Copy works without navigator.clipboard, and never claims what it did not do", () =>
  visit(["show", "3190"], APPLES, async (page) => {
    await removeClipboard(page);
    await press(page, "Copy");
    await page.getByRole("button", { name: "Copied" }).waitFor();
    assert.equal(await pasted(page), `${APPLES.replaceAll("/", "\n")}\n`);
    await page.evaluate(() => (document.execCommand = () => false));
    await press(page, "Copy");
    await page.getByRole("button", { name: "Select it to copy" }).waitFor();
  }));

test("a small board fills its frame, and the legend lists only what is drawn", () =>
  visit(["show", "3190"], "2/0/1/1 D", async (page) => {
    const [board, floor] = await Promise.all(
      [".board", ".board .floor"].map((it) => page.locator(it).boundingBox()),
    );
    assert.ok(floor.height > 0.85 * board.height && floor.width > 0.85 * board.width);
    const label = await page.locator(".board text", { hasText: /^1$/ }).last().boundingBox();
    assert.ok(floor.x - label.x < 20);
    const legend = () => page.locator(".legend li:visible").allTextContents();
    assert.deepEqual(await legend(), ["head", "start", "vacated trail", "fatal cell"]);
    await press(page, "First second");
    assert.deepEqual(await legend(), ["head"]);
    assert.equal(await page.locator(".keys").isVisible(), false);
  }));

test("a long game is abridged, and says so", () =>
  visit(["show", "10875"], `1000000/20000${"/9 L/1 L/9 R/1 R".repeat(5000)}`, async (page) => {
    const [, first] = (await page.locator(".abridged").textContent()).match(
      /starts at second (\d+)/,
    );
    await press(page, "First second");
    const [, x, y] = gridwalk(
      ["show", "10875", "--trace", "--from", first, "--to", first],
      `1000000/20000${"/9 L/1 L/9 R/1 R".repeat(5000)}`,
    ).split(" ");
    assert.ok((await status(page)).startsWith(`At second ${first} the head is at (${x}, ${y})`));
    assert.equal(await page.locator("svg.picture").count(), 1);
    const [note, board] = await Promise.all(
      [".abridged", ".board"].map((it) => page.locator(it).boundingBox()),
    );
    assert.ok(note.y < board.y);
  }));

test("a frame is saved as PNG and as SVG", () =>
  visit(["show", "3190"], APPLES, async (page) => {
    await unfold(page);
    for (const [format, pattern] of [
      ["PNG", /^.PNG[^]{5000}/],
      ["SVG", /^<svg xmlns[^]*id="fatal"[^]*href="#fatal"[^]*>At second 13 the head enters/],
    ]) {
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        press(page, `Save ${format}`),
      ]);
      assert.equal(download.suggestedFilename(), `gridwalk-13.${format.toLowerCase()}`);
      assert.match(readFileSync(await download.path(), "latin1"), pattern);
    }
  }));

test("it works in Korean, in the dark, on a phone, and every control has a name", () =>
  visit(
    ["show", "10875", "--locale", "ko"],
    FAR,
    async (page) => {
      assert.equal(await page.locator("html").getAttribute("lang"), "ko");
      assert.equal(await overflows(page), false);
      assert.equal(await page.locator(".board rect").getAttribute("fill"), "#0d1117");
      await unfold(page);
      for (const role of ["button", "slider", "textbox", "combobox", "img"]) {
        const all = await page.getByRole(role).count();
        assert.ok(
          all > 0 && all === (await page.getByRole(role, { name: /[가-힣]/ }).count()),
          role,
        );
      }
    },
    { colorScheme: "dark", viewport: { width: 360, height: 700 } },
  ));
