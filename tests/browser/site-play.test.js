// The site's Play and Mistakes views, and its links.

import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";

import { PHONE, gridwalk, press, second } from "./harness.js";
import {
  answerIs,
  choose,
  holds,
  markedLine,
  notice,
  onSite,
  open,
  paste,
  pasteOver,
  reload,
  restore,
  started,
  tab,
  textOf,
} from "./site.js";

/** A link of the first version, which must always open. */
const FIRST_LINK = "#v1/growing-snake/eJwz5jLhMlLwAWNDIDZVCOICACAYAyQ";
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
      await page.getByText("The link is copied.").waitFor();
      const link = await page.evaluate(() => navigator.clipboard.readText());
      assert.equal(link, server.address + linkTo("turtle", "1\nFFLF\n"));

      await paste(page, "input", "1\nFLFF\n");
      await open(page, link);
      await page.locator("#input").getByText("FFLF").waitFor();
      await page.goBack();
      await page.locator("#input").getByText("FLFF").waitFor();

      await page.goto("about:blank");
      await open(page, server.address + FIRST_LINK);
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

test("a link opens its game in an empty profile and after any view, and stays in the address", () =>
  onSite(
    async (page, server) => {
      const showsGame = async () => {
        await answerIs(page, 7);
        await holds(page, "input", "3\n4\n2 L\n2 L\n1 L\n5 R\n");
        assert.equal(page.url(), server.address + FIRST_LINK);
      };
      await showsGame();
      for (const view of ["Mistakes", "Judge"]) {
        await tab(page, view);
        await reload(page);
        await showsGame();
        await tab(page, view);
        await page.goto(page.url());
        await showsGame();
      }
      await choose(page, "turtle");
      await reload(page);
      await choose(page, "growing-snake");
      await answerIs(page, 7);

      await pasteOver(page, "input", "4\n0\n");
      await tab(page, "Mistakes");
      await page.goto("about:blank");
      await open(page, server.address + FIRST_LINK);
      await reload(page);
      await showsGame();
      const other = await page.context().newPage();
      await open(other, server.address);
      await holds(other, "input", "4\n0\n");
      await restore(page, "input", "4\n0\n");
      assert.equal(page.url(), server.address);
    },
    { fragment: FIRST_LINK },
  ));

const lines = (input) => `${input.replaceAll("/", "\n")}\n`;
/** A finger lands on a button whether or not it is disabled. */
const tap = (page, name) => page.getByRole("button", { name, exact: true }).tap({ force: true });

test("the builder leaves alone an input that it cannot draw", () =>
  onSite(async (page) => {
    await tab(page, "Play");
    await tap(page, "Build it by hand");
    const unfit = ["20/2/3 4/15 15/2/3 D/15 L", "5/1/1 1/1/2 D", "5/0/1/2 D/3 L", "5/0/1/2 ?"].map(
      lines,
    );
    for (const input of unfit) {
      await pasteOver(page, "input", input);
      for (const name of ["Undo a step", "east"]) await tap(page, name);
      await holds(page, "input", input);
      assert.match(await page.textContent("#sketch-status"), /so yours is left as it is/, input);
    }
    await tap(page, "Empty board");
    await holds(page, "input", lines("7/0/1/12 D"));
    await tap(page, "Undo a step");
    await holds(page, "input", unfit.at(-1));
  }, PHONE));

test("the builder keeps later turns and outlying apples, and each step can be undone by touch", () =>
  onSite(async (page) => {
    const typed = lines("6/4/1 2/5 5/1 3/1 4/3/4  D/8 D/10 D");
    const turned = lines("6/4/1 2/5 5/1 3/1 4/4/1 D/4 D/8 D/10 D");
    await tab(page, "Play");
    await pasteOver(page, "input", typed);
    await tap(page, "Build it by hand");
    for (const name of ["north", "east"]) await tap(page, name);
    await holds(page, "input", typed);
    await page.selectOption("#size", "4");
    await page.getByText("Apples outside this board: 1.").waitFor();
    await tap(page, "south");
    await holds(page, "input", lines("4/3/1 2/1 3/1 4/4/1 D/4 D/8 D/10 D"));
    await page.selectOption("#size", "6");
    await holds(page, "input", turned);

    await tap(page, "Empty board");
    await tap(page, "Undo");
    await holds(page, "input", turned);
    await tap(page, "Redo");
    await reload(page);
    await restore(page, "input", turned);
    await restore(page, "input", typed);
    await tap(page, "Build it by hand");
    for (const name of ["east", "south", "Apple at (3, 3)", "Empty board"]) await tap(page, name);
    for (let step = 0; step < 3; step++) await tap(page, "Undo a step");
    await holds(page, "input", typed);
  }, PHONE));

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
