// The site's two main jobs in Firefox and in WebKit: mending a program, and sending a link.

import assert from "node:assert/strict";
import { test } from "node:test";

import { host } from "./host.js";
import { BROWSERS, until } from "./other-browsers.js";
import { program } from "./site.js";

const textOf = (page, selector) =>
  page.evaluate(
    (selector) => [...document.querySelectorAll(selector)].map((it) => it.textContent).join("\n"),
    selector,
  );
const shows = (page, selector, text) => until(async () => (await textOf(page, selector)) === text);
const started = (page) => until(() => page.evaluate(() => document.body.matches(".started")));

async function visit(context, launch, address) {
  const page = await launch();
  context.after(() => page.close());
  await page.open(address);
  await started(page);
  return page;
}

/** Copies the text from a field of its own, so that the clipboard and both shortcuts are real. */
async function pasteOver(page, id, text) {
  await page.evaluate((value) => {
    const field = Object.assign(document.createElement("textarea"), { id: "field", value });
    document.body.prepend(field);
  }, text);
  for (const [selector, key] of [
    ["#field", "c"],
    [`#${id} .cm-line`, "v"],
  ]) {
    await page.click(selector);
    await page.press("Control", "a");
    await page.press("Control", key);
  }
  await page.evaluate(() => document.getElementById("field").remove());
}

async function verdict(page) {
  await page.click("#find");
  const ended = () =>
    document.querySelector("#progress").hidden && document.querySelector("#report").dataset.verdict;
  return until(() => page.evaluate(ended));
}

for (const [name, launch] of Object.entries(BROWSERS)) {
  test(`a program is mended on its marked line in ${name}`, async (context) => {
    const page = await visit(context, launch, (await host()).address);
    await page.click('#problems [value="turtle"]');
    const right = program("right/turtle/complex_plane.py");
    const [line] = right.match(/^ +print\(.*\)$/m);
    await pasteOver(page, "code", right.replace(line, `${line.slice(0, -1)} + 1)`));
    assert.equal(await verdict(page), "wrong-answer");
    assert.equal(await textOf(page, "#code .marked.error"), `${line.slice(0, -1)} + 1)`);

    await page.click("#code .marked.error");
    await page.press("End");
    for (let count = 0; count < " + 1)".length; count++) await page.press("Backspace");
    await page.type(")");
    await shows(page, "#code .cm-line", right);
    assert.equal(await verdict(page), "accepted");

    await pasteOver(page, "code", 'require("fs");\nlet a = 1;\nnull.x = 1;\nconsole.log(a);\n');
    assert.equal(await verdict(page), "runtime-error");
    assert.equal(await textOf(page, "#code .marked.error"), "null.x = 1;");
    assert.match(await textOf(page, "#report .place li"), /uses a value that does not exist/);
  });

  test(`a link opens its game in another profile of ${name}`, async (context) => {
    const sender = await visit(context, launch, (await host()).address);
    await sender.click("#play-tab");
    const input = "5\n1\n1 2\n1\n3 D\n";
    await pasteOver(sender, "input", input);
    await shows(sender, "#summary .answer strong", "8");
    await sender.click("#share");
    const link = await until(() => sender.evaluate(() => location.hash && location.href));

    const receiver = await visit(context, launch, link);
    await shows(receiver, "#input .cm-line", input);
    await shows(receiver, "#summary .answer strong", "8");
    assert.equal(await receiver.evaluate(() => document.getElementById("play").hidden), false);
  });
}
