// The site's Play and Mistakes views, and its links.

import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";

import { PHONE, gridwalk, press, second } from "./harness.js";
import { choose, markedLine, notice, onSite, open, paste, started, tab, textOf } from "./site.js";

const answerIs = (page, answer) => page.locator(`#summary strong:text-is("${answer}")`).waitFor();
const linkTo = (problem, input) => `#v1/${problem}/${deflateSync(input).toString("base64url")}`;

test("the answer, the replay and the legality follow the input", () =>
  onSite(async (page) => {
    await tab(page, "Play");
    await page.getByText("Read the rules").click();
    assert.match(await page.innerText("#statement"), /apple/);
    await paste(page, "input", "5\n0\n1\n2 D");
    await answerIs(page, 7);
    assert.equal(await second(page), "7");
    await page.getByText("This input is legal in the contest.").waitFor();
    await page.keyboard.press("Backspace");
    await page.keyboard.type("L");
    await answerIs(page, 3);

    const untidy = "\uFEFF５ \r\n\r\n0\r\n1\r\n2\u00A0d\r\n";
    await paste(page, "input", untidy);
    await answerIs(page, gridwalk(["solve", "apple-snake"], untidy).trim());
    await paste(page, "input", "500\n0\n1\n2 D\n");
    await page.getByText("The contest would never give this input.").waitFor();
    assert.equal(await markedLine(page, "input"), "500");

    await paste(page, "input", "5\n0\n1\n<img/src=x> D\n");
    await page.getByText("This input cannot be read yet.").waitFor();
    assert.equal(await markedLine(page, "input"), "<img/src=x> D");
    assert.equal(await page.locator("main img, #replay .board").count(), 0);
    await page.reload();
    await started(page);
    assert.equal(await textOf(page, "input"), "5\n0\n1\n<img/src=x> D\n");
  }));

test("an input is built by keyboard, and by touch", async () => {
  const begin = async (page) => {
    await tab(page, "Play");
    await paste(page, "input", "5\n0\n1\n9 D\n");
    await answerIs(page, 5);
    await press(page, "Build it by hand");
    await press(page, "Empty board");
  };
  const isBuilt = async (page) =>
    assert.match(await textOf(page, "input"), /^5\n1\n1 2\n\d\n2 D\n/);
  await onSite(async (page) => {
    await begin(page);
    await page.locator('#sketch [tabindex="0"]').focus();
    for (const key of ["ArrowRight", "Enter", "Tab", "ArrowRight", "ArrowRight", "ArrowDown"]) {
      await page.keyboard.press(key);
    }
    await isBuilt(page);
  });
  await onSite(async (page) => {
    await begin(page);
    for (const name of ["Apple at (1, 2)", "east", "east", "south"]) {
      await page.getByRole("button", { name, exact: true }).tap();
    }
    await isBuilt(page);
  }, PHONE);
});

test("a link carries the input and no code, and a damaged one says so", () =>
  onSite(
    async (page, server) => {
      await paste(page, "code", "print('secret')");
      await choose(page, "turtle");
      await tab(page, "Play");
      await paste(page, "input", "1\nFFLF\n");
      await press(page, "Copy a link");
      assert.match(await notice(page), /link is copied/);
      const link = await page.evaluate(() => navigator.clipboard.readText());
      assert.equal(link, server.address + linkTo("turtle", "1\nFFLF\n"));

      await paste(page, "input", "1\nFLFF\n");
      await open(page, link);
      await page.locator("#input").getByText("FFLF").waitFor();
      await page.goBack();
      await page.locator("#input").getByText("FLFF").waitFor();

      // A link of the first version, which must always open.
      await page.goto("about:blank");
      await open(page, `${server.address}#v1/growing-snake/eJwz5jLhMlLwAWNDIDZVCOICACAYAyQ`);
      await answerIs(page, 7);

      const flipped = link.slice(0, -3) + (link.at(-3) === "A" ? "B" : "A") + link.slice(-2);
      const bomb = server.address + linkTo("turtle", " ".repeat(1 << 24));
      const others = ["#<b>", "#v1/lift/eJwDAAAAAAE", "#v1/turtle/%"].map(
        (it) => server.address + it,
      );
      for (const damaged of [link.slice(0, -4), flipped, bomb, ...others]) {
        await open(page, damaged);
        assert.match(await notice(page), /damaged/);
        await press(page, "Dismiss");
      }
      await open(page, link.replace("#v1", "#v2"));
      assert.match(await notice(page), /newer gridwalk/);
    },
    { permissions: ["clipboard-read", "clipboard-write"] },
  ));

test("every mistake of the catalogue is there, and each misread rule has its replay", () =>
  onSite(async (page) => {
    await tab(page, "Mistakes");
    for (const problem of ["turtle", "growing-snake", "apple-snake"]) {
      await choose(page, problem);
      const [rules, symptoms] = await page
        .locator("optgroup")
        .evaluateAll((groups) => groups.map((it) => [...it.children].map(({ value }) => value)));
      const listed = gridwalk(["mistakes", problem]).match(/(?<=^ {2})[a-z][a-z0-9-]+(?= {2})/gm);
      assert.deepEqual([...rules, ...symptoms], listed);
      for (const id of [...rules, symptoms[0]]) {
        await page.selectOption("#mistake-list", id);
        assert.equal(await page.locator("#mistake .board").count(), rules.includes(id) ? 2 : 0, id);
      }
    }
  }));
