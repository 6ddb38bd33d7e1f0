// The site keeps what its users wrote: across problems, tabs, reloads and versions of the site.

import assert from "node:assert/strict";
import { test } from "node:test";

import { press } from "./harness.js";
import {
  choose,
  holds,
  judge,
  notice,
  onSite,
  open,
  openEarlier,
  pasteOver,
  reload,
  restore,
  tab,
  textOf,
} from "./site.js";

const PYTHON = "# 내 풀이\nprint(input())\n";
const JAVASCRIPT = "// another\nconsole.log(2);\n";

async function typeAtEnd(page, id, text) {
  await page.locator(`#${id} .cm-content`).press("ControlOrMeta+End");
  await page.keyboard.type(text);
}

async function deleteEarlier(page) {
  await openEarlier(page);
  page.once("dialog", (dialog) => dialog.accept());
  await press(page, "Delete all");
}

test("whatever replaces a program, it can be restored after a reload", () =>
  onSite(async (page) => {
    const file = { name: "a.js", mimeType: "text/plain", buffer: Buffer.from(JAVASCRIPT) };
    const replacements = [
      () => press(page, "Example"),
      () => pasteOver(page, "code", JAVASCRIPT),
      () => page.setInputFiles("#file", file).then(() => holds(page, "code", JAVASCRIPT)),
      () => page.keyboard.press("ControlOrMeta+a"),
    ];
    for (const [index, replace] of replacements.entries()) {
      const source = `${PYTHON}${index}`;
      await pasteOver(page, "code", source);
      await replace();
      await page.locator("#code .cm-content").press("Space");
      await reload(page);
      assert.notEqual(await textOf(page, "code"), source);
      await restore(page, "code", source);
      assert.equal(await page.inputValue("#language"), "python");
    }

    await pasteOver(page, "code", JAVASCRIPT);
    await press(page, "Undo");
    await holds(page, "code", `${PYTHON}3`);
    assert.equal(await page.inputValue("#language"), "python");

    await deleteEarlier(page);
    await reload(page);
    await holds(page, "code", `${PYTHON}3`);
    assert.ok(await page.getByRole("button", { name: "Earlier versions" }).isDisabled());
  }));

test("each problem has its own program, input and undo", () =>
  onSite(async (page) => {
    await pasteOver(page, "code", PYTHON);
    await choose(page, "turtle");
    await press(page, "Use my code from problem 3190");
    await holds(page, "code", PYTHON);
    await pasteOver(page, "code", JAVASCRIPT);
    await tab(page, "Play");
    await pasteOver(page, "input", "1\nFF\n");
    await choose(page, "apple-snake");
    const sample = await textOf(page, "input");
    await pasteOver(page, "input", "5\n0\n1\n2 D\n");
    await choose(page, "turtle");
    await choose(page, "apple-snake");
    for (let count = 0; count < 2; count++) {
      await page.locator("#input .cm-content").press("ControlOrMeta+z");
      await holds(page, "input", sample);
    }
    await press(page, "Redo");
    await press(page, "Sample");
    await typeAtEnd(page, "input", " ");

    await reload(page);
    await restore(page, "input", "5\n0\n1\n2 D\n");
    await tab(page, "Judge");
    await holds(page, "code", PYTHON);
    await choose(page, "turtle");
    await page.locator("#code .cm-content").press("ControlOrMeta+z");
    await holds(page, "code", JAVASCRIPT);
    assert.equal(await page.inputValue("#language"), "javascript");
  }));

test("two tabs keep their own work, and a third finds both", () =>
  onSite(async (page, server) => {
    const newTab = async () => {
      const other = await page.context().newPage();
      await open(other, server.address);
      return other;
    };
    await pasteOver(page, "code", PYTHON);
    const second = await newTab();
    await typeAtEnd(page, "code", "first");
    await typeAtEnd(second, "code", "2");
    await choose(second, "turtle");
    await reload(page);
    await holds(page, "code", `${PYTHON}first`);

    const third = await newTab();
    await choose(third, "apple-snake");
    await holds(third, "code", `${PYTHON}2`);
    await restore(third, "code", `${PYTHON}first`);

    await deleteEarlier(third);
    await choose(second, "apple-snake");
    await press(second, "Example");
    await restore(second, "code", `${PYTHON}2`);
  }));

test("the drafts of version 1 open whole", () =>
  onSite(async (page, server) => {
    const first = {
      locale: "ko",
      problem: "turtle",
      view: "play",
      language: "javascript",
      source: '\t// 풀이 "1"\nlet a;  \n',
      "input.turtle": "1\nFLF",
      "input.apple-snake": "5\n0\n1\n2 D\n",
    };
    const store = (fields) =>
      page.evaluate((fields) => {
        for (const [name, value] of fields) localStorage.setItem(`gridwalk.1.${name}`, value);
      }, Object.entries(fields));
    await page.evaluate(() => [localStorage, sessionStorage].forEach((it) => it.clear()));
    await store(first);
    // The first start migrates them, and the second has only what it stored.
    await reload(page);
    const later = await page.context().newPage();
    await open(later, server.address);
    await holds(later, "input", first["input.turtle"]);
    await tab(later, "채점");
    await holds(later, "code", first.source);
    assert.equal(await later.inputValue("#language"), "javascript");
    await tab(later, "입력 실험");
    await choose(later, "apple-snake");
    await holds(later, "input", first["input.apple-snake"]);
    await press(later, "English");

    // A tab of version 1 that was still open stores one more edit.
    await store({ "input.apple-snake": "6\n" });
    await reload(later);
    await restore(later, "input", "6\n");
    await restore(later, "input", first["input.apple-snake"]);
  }));

test("an earlier version shows the lines in which it differs", () =>
  onSite(async (page) => {
    const start = "pass\n".repeat(40);
    await pasteOver(page, "code", `${start}print(1)\n`);
    await pasteOver(page, "code", `${start}print(2)\n`);
    await openEarlier(page);
    const preview = page.locator("#versions pre").first();
    assert.deepEqual(await preview.locator("mark").allTextContents(), ["print(1)"]);
    assert.ok((await preview.evaluate((it) => it.scrollTop)) > 0);
  }));

test("the 200 latest versions are kept, and opened files push out only each other", () =>
  onSite(async (page) => {
    await page.click("#code .cm-content");
    for (let number = 100; number < 303; number++) {
      await page.keyboard.press("ControlOrMeta+a");
      await page.keyboard.insertText(`v${number}`);
    }
    const ends = async () => {
      const versions = await openEarlier(page);
      await press(page, "Close");
      return [versions.length, versions[0], versions.at(-1)];
    };
    assert.deepEqual(await ends(), [199, "v301", "v103"]);
    for (const text of ["file1", "file2", "file3"]) {
      const buffer = Buffer.from(text);
      await page.setInputFiles("#file", { name: "a.py", mimeType: "text/plain", buffer });
      await holds(page, "code", text);
    }
    assert.deepEqual(await ends(), [199, "v302", "v104"]);
  }));

test("an opened file keeps its name through a reload, in the list and in its report", () =>
  onSite(async (page) => {
    for (const [name, text] of [
      ["김철수.py", "print(1)"],
      ["이영희.py", "print(2"],
    ]) {
      await page.setInputFiles("#file", {
        name,
        mimeType: "text/plain",
        buffer: Buffer.from(text),
      });
      await holds(page, "code", text);
    }
    await reload(page);
    assert.match((await judge(page)).text, /^Compile error 이영희\.py\n/);
    await page.locator("#code .marked.error").waitFor();
    await restore(page, "code", "print(1)");
    assert.deepEqual(await page.locator("#versions b").allTextContents(), ["김철수.py"]);
    assert.match((await judge(page)).text, /^Wrong answer 김철수\.py\n/);
    await pasteOver(page, "code", "print(2");
    assert.match((await judge(page)).text, /^Compile error main\.py\n/);
  }));

test("a full storage drops a bulky earlier version first, and then warns", () =>
  onSite(async (page) => {
    const fillStorage = () =>
      page.evaluate(() => {
        for (let size = 1 << 23; size >= 1; size /= 2) {
          try {
            localStorage.setItem(`${Math.random()}`, "x".repeat(size));
          } catch {
            // A smaller piece may still fit.
          }
        }
      });
    for (const text of [PYTHON, "# bulky\n".repeat(9000), JAVASCRIPT]) {
      await pasteOver(page, "code", text);
    }
    await fillStorage();
    await page.keyboard.type("// room was made for this");
    await reload(page);
    const starts = (await openEarlier(page)).map((it) => it.slice(0, 100));
    assert.deepEqual(starts, [PYTHON]);
    await press(page, "Close");

    await fillStorage();
    await typeAtEnd(page, "code", "!");
    assert.match(await notice(page), /will not store your draft/);
    const unstored = await textOf(page, "code");
    // This leaves by a reload, since Chromium can crash if it is shut while a tab refuses to close.
    const asked = page.waitForEvent("dialog");
    const leaving = page.evaluate(() => location.reload());
    assert.equal((await asked).type(), "beforeunload");
    await (await asked).dismiss();
    await leaving;
    await holds(page, "code", unstored);
  }));
