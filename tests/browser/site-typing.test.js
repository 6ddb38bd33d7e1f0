// The site's editors under real keys: what is typed or pasted arrives whole, and nothing else changes.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, press } from "./harness.js";
import {
  choose,
  finished,
  holds,
  judge,
  markedLine,
  onSite,
  pasteAtCursor,
  pasteOver,
  remark,
  tab,
  textOf,
} from "./site.js";

async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
}

/** Types 한글 a letter at a time, as a Korean input method does. */
async function composeHangul(page, pause = 0) {
  const session = await page.context().newCDPSession(page);
  for (const stages of ["ㅎ하한", "ㄱ그글"]) {
    for (const text of stages) {
      await session.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
      await page.waitForTimeout(pause);
    }
    await session.send("Input.insertText", { text: stages.at(-1) });
  }
}

async function toEndOfMarkedLine(page, id) {
  await page
    .locator(`#${id} .marked`)
    .first()
    .click({ position: { x: 10, y: 8 } });
  await keys(page, "End");
}

test("typing and composing Hangul on a marked line change that line alone", () =>
  onSite(async (page) => {
    const source = (line) => `console.log(1);\n${line}\nlet after;\n`;
    await choose(page, "turtle");
    await pasteOver(page, "code", source("null.x;"));
    await judge(page);
    await finished(page);
    assert.equal(await markedLine(page, "code"), "null.x;");
    await toEndOfMarkedLine(page, "code");
    await composeHangul(page);
    await page.keyboard.type(" // a");
    await holds(page, "code", source("null.x;한글 // a"));
    await keys(page, "ArrowDown", "ArrowUp", "End", "Backspace", "Enter", "b");
    await holds(page, "code", source("null.x;한글 // \nb"));

    // Play marks its lines again at every pause, even in the middle of a syllable.
    await tab(page, "Play");
    await pasteOver(page, "input", "2\nF?\nFF\n");
    await page.getByText("This input cannot be read yet.").waitFor();
    await toEndOfMarkedLine(page, "input");
    await page.keyboard.type("L");
    await composeHangul(page, 150);
    await holds(page, "input", "2\nF?L한글\nFF\n");
    assert.match(await remark(page, "input"), /\?/);
  }));

test("a paste replaces an untouched example or sample, and goes into any other text", () =>
  onSite(async (page) => {
    const source = "const a = 1;\nconsole.log(a);\n";
    const example = await textOf(page, "code");
    // A phone's keyboard inserts the text with no paste event.
    for (const insert of [pasteAtCursor, (page, text) => page.keyboard.insertText(text)]) {
      await page.tap("#code .cm-line >> nth=2");
      await insert(page, source);
      await holds(page, "code", source);
      assert.equal(await page.inputValue("#language"), "javascript");
      await insert(page, "a;\na;");
      await holds(page, "code", `${source}a;\na;`);
      await page.selectOption("#language", "python");
      await press(page, "Example");
    }
    await page.tap("#code .cm-line >> nth=2");
    await keys(page, "ControlOrMeta+Home");
    const piece = `${example.split("\n", 3).join("\n")}\n`;
    await pasteAtCursor(page, piece);
    assert.ok((await textOf(page, "code")).startsWith(piece + piece));

    await tab(page, "Play");
    await page.tap("#input .cm-line >> nth=1");
    await pasteAtCursor(page, "5\n0\n1\n2 D");
    await holds(page, "input", "5\n0\n1\n2 D");
  }, PHONE));

test("Enter and Tab indent Python as the program does", () =>
  onSite(async (page) => {
    for (const step of ["\t", "  ", "    "]) {
      const indented = (text) => text.replaceAll(">", step);
      await pasteOver(page, "code", indented("for c in input():\n>if c:\n>>print(c,\n>>>>c)"));
      await page.keyboard.type("\nif a:  # b\nd = ':'  # e:\nf\n");
      await keys(page, "Backspace", "Backspace");
      await page.keyboard.type("else:\ng");
      await keys(page, "Tab", "ControlOrMeta+Home", "End", "Enter", "h");
      const lines =
        "for c in input():/>h/>if c:/>>print(c,/>>>>c)/>>if a:  # b/>>>d = ':'  # e:/>>>f/>else:/>>>g";
      await holds(page, "code", indented(lines.replaceAll("/", "\n")));
    }
  }));
