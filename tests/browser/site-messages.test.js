// What the site says is true, and gives a next step.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { PHONE, folder, press } from "./harness.js";
import { inProject } from "./host.js";
import {
  answerIs,
  choose,
  finished,
  holds,
  judge,
  judgeSource,
  markedLine,
  notice,
  onSite,
  pasteAtCursor,
  pasteOver,
  remark,
  restore,
  tab,
} from "./site.js";

const EXAMPLE_TURTLE = readFileSync(inProject("web/examples/turtle.py"), "utf8");
/** It gets no answer of the sample right. */
const WRONG_TURTLE = EXAMPLE_TURTLE.replace("min(xs)", "min(xs) + 1");

async function judgePasted(page, source) {
  await pasteOver(page, "code", source);
  return judge(page);
}

const verdictIs = (page, verdict) => page.locator(`#report[data-verdict="${verdict}"]`).waitFor();

test("a program that crashes at once is not called slow", () =>
  onSite(async (page) => {
    const { text } = await judgePasted(page, "input()\nraise ValueError\n");
    await page.getByText("How this was found").click();
    assert.match(
      await page.innerText(".about-run"),
      /Another \d+ were not judged\. Fix what is shown here/,
    );
    assert.doesNotMatch(text, /too long/);
  }));

test("a wrong program for another problem is asked about, and either answer judges it", () =>
  onSite(async (page) => {
    await choose(page, "turtle");
    await pasteOver(page, "code", "print('my draft')");
    await choose(page, "apple-snake");
    const { verdict, text } = await judgePasted(page, WRONG_TURTLE);
    assert.equal(verdict, "");
    assert.match(text, /Is the right problem chosen\? .* “The turtle” \(8911\)/);
    assert.doesNotMatch(text, /debugging/);
    await press(page, "Judge it as 8911");
    await verdictIs(page, "wrong-answer");
    assert.equal(await page.inputValue("#problems :checked"), "turtle");
    assert.equal(await page.locator(".advice").count(), 0);
    await restore(page, "code", "print('my draft')");

    await choose(page, "apple-snake");
    await judge(page);
    await press(page, "No, it is for 3190");
    await page.locator('#report:not([data-verdict=""]) .finding').first().waitFor();
    assert.equal(await page.locator(".advice").count(), 0);
  }));

test("a program that passes another problem's samples is offered that problem, and a constant is not", () =>
  onSite(async (page) => {
    assert.deepEqual((await judgePasted(page, EXAMPLE_TURTLE)).mistakes, ["other-problem"]);
    assert.deepEqual(await page.locator(".advice button").allInnerTexts(), ["Judge it as 8911"]);
    await choose(page, "turtle");
    assert.equal((await judgePasted(page, "print(9)\n")).verdict, "wrong-answer");
    assert.equal(await page.locator(".advice").count(), 0);
  }));

test("code under the wrong language is offered the right one, and comments choose none", () =>
  onSite(async (page) => {
    const javascript = "let total = 0;\nif (total === 0) { total.x.y = 1; }\n";
    assert.match(
      (await judgePasted(page, javascript)).text,
      /This looks like JavaScript, but it was run as Python/,
    );
    await press(page, "Judge it as JavaScript");
    await verdictIs(page, "runtime-error");
    await holds(page, "code", javascript);

    for (const [source, language] of [
      ["# ported from int main() in C++\nprint(1)\n", "python"],
      ["/* int main() */\nconsole.log(1); // void main(\n", "javascript"],
      ['"""\n#include <stdio.h>\n"""\nprint("console.log(1)")\n', "python"],
    ]) {
      await pasteOver(page, "code", source);
      assert.equal(await page.inputValue("#language"), language, source);
    }

    await pasteOver(page, "code", "#include <cstdio>\nint main() {}\n");
    await page.selectOption("#language", "python");
    await judge(page);
    await press(page, "Show how to judge it");
    assert.equal(await page.innerText("#command"), "gridwalk judge 3190 main.cpp");
  }));

test("an edit or another language takes the marks and the verdict away, and says so in sight", () =>
  onSite(async (page) => {
    const isInSight = async (selector) => {
      const box = await page.locator(selector).boundingBox();
      return box !== null && box.y >= 0 && box.y + box.height <= PHONE.viewport.height;
    };
    const assertJudged = async (isJudged) => {
      await page.locator("#changed").waitFor({ state: isJudged ? "hidden" : "visible" });
      assert.equal(await page.locator("#report h2").isVisible(), isJudged);
      assert.equal((await page.locator("#code .marked").count()) > 0, isJudged);
    };
    await judgePasted(page, "console.log(1);\nnull.x;\n");
    await finished(page);
    await assertJudged(true);
    await page.evaluate(() => scrollTo(0, 0));
    await page.tap("#code .cm-line >> nth=0");
    await page.keyboard.type(" ");
    await assertJudged(false);
    assert.ok((await isInSight("#code")) && (await isInSight("#changed")));
    await page.locator("#report > :last-child").scrollIntoViewIfNeeded();
    assert.ok(await isInSight("#outdated"));

    await press(page, "Undo");
    await assertJudged(true);
    assert.equal(await markedLine(page, "code"), "null.x;");
    await page.selectOption("#language", "python");
    await assertJudged(false);
  }, PHONE));

test("a report waits for its problem, and the steps to install are always at hand", () =>
  onSite(async (page) => {
    await judge(page);
    await finished(page);
    const report = await page.innerText("#report");
    await choose(page, "turtle");
    assert.equal(await page.innerText("#report"), "");
    await choose(page, "apple-snake");
    assert.equal(await page.innerText("#report"), report);
    await page.locator("#code .marked.error").waitFor();
    await page.getByText("How to install gridwalk").click();
    assert.equal(await page.innerText("#command"), "gridwalk judge 3190 main.py");
  }));

test("the request for a solution goes once there is one", () =>
  onSite(async (page) => {
    await page.click("#code .cm-content");
    for (const key of ["ControlOrMeta+a", "Delete", "ControlOrMeta+Enter"]) {
      await page.keyboard.press(key);
    }
    assert.equal(await notice(page), "Paste a solution first.");
    await pasteAtCursor(page, "print(1)\n");
    await page.locator("#notice.shown").waitFor({ state: "detached", timeout: 5000 });
  }));

test("a Java user gets a command for Java and the problem, and a link to a whole source", () =>
  onSite(async (page) => {
    await choose(page, "turtle");
    await pasteOver(page, "code", "class Main {\n  public static void main(String[] a) {}\n}\n");
    assert.equal(await page.innerText("#command"), "gridwalk judge 8911 Main.java");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("link", { name: "Get gridwalk's source" }).click(),
    ]);
    execFileSync("python3", ["-m", "zipfile", "--extract", await download.path(), folder]);
    const manifest = join(folder, "gridwalk/Cargo.toml");
    const options = ["--no-deps", "--offline", "--format-version=1", "--manifest-path", manifest];
    const { packages } = JSON.parse(execFileSync("cargo", ["metadata", ...options]));
    const tool = packages.find(({ name }) => name === "gridwalk");
    assert.ok(tool.targets.some(({ kind }) => kind.includes("bin")));
  }));

test("common syntax errors get a plain sentence in Korean, in the report and on their line", () =>
  onSite(
    async (page) => {
      for (const [source, words] of [
        ["input()\nif 1", "콜론(:)이 빠졌습니다"],
        ["if input():\npass", "한 단계 더 들여 써야"],
        ["input()\n  a = 1", "들여쓰기가 맞지 않습니다"],
        ["if input():\n\ta = 1\n        b = 2", "탭과 공백"],
        ["input()\nprint((1)", "닫히지 않았습니다"],
        ["input()\nprint(1))", "괄호의 짝"],
        ["input()\nprint('a)", "열고 닫지 않았습니다"],
        ["input()\nprint(“a”)", "둥근 따옴표나"],
        ["input()\nif a = 1: pass", "==를 쓰세요"],
        ["input()\nprint 1", "print에 괄호"],
        ["input()\na = = 1", "문법에 맞지 않는"],
        ["console.log(1);\nconsole.log(1;", "괄호의 짝"],
        ["console.log(1);\nif (1) {", "괄호"],
        ["console.log(1);\nlet a = 'b;", "따옴표를 닫지 않았거나"],
        ["console.log(1); let a;\nlet a;", "두 번 선언"],
      ]) {
        await judgePasted(page, source);
        const [advice, line] = [await page.innerText(".advice"), source.split("\n").length];
        assert.ok(advice.startsWith(`${line}번째 줄: `) && advice.includes(words), source + advice);
        assert.ok((await remark(page, "code")).includes(words), source);
        assert.equal(await page.locator("#report .places").count(), 0);
      }
    },
    { locale: "ko-KR" },
  ));

test("a Markdown fence is set aside, with the text and every line's number kept", () =>
  onSite(async (page) => {
    const fence = "```";
    for (const [source, line] of [
      [`${fence}python\ninput()\nraise KeyError\n${fence}`, "raise KeyError"],
      [`${fence}js\nconsole.log();\nnull.x;\n${fence}\n`, "null.x;"],
      [
        `Here's int main() in Python:\n${fence}\ninput()\n1 / 0\n${fence}\nIt prints:\n${fence}\n9\n${fence}`,
        "1 / 0",
      ],
      [`input()\n[][0]\n${fence}`, "[][0]"],
    ]) {
      const { verdict, text } = await judgePasted(page, source);
      assert.equal(verdict, "runtime-error", text);
      assert.match(text, /Only the code inside the Markdown fence/);
      assert.equal(await markedLine(page, "code"), line);
      await holds(page, "code", source);
    }
    const { verdict, text } = await judgePasted(
      page,
      `"""\n${fence}\nthe sample of the problem\n${fence}\n"""\ninput()\n1 / 0`,
    );
    assert.deepEqual([verdict, text.includes("Markdown")], ["runtime-error", false]);
  }));

test("an input is read with a blog's labels, and a second one is pointed out", () =>
  onSite(async (page) => {
    await tab(page, "Play");
    for (const [input, answer, words] of [
      ["3190번: 뱀\n5\n0\n1\n2 D", 7, "text before the input"],
      ["1. 예제 입력\n4\n0\n1\n2 D", 6, "text before the input"],
      ["6 # 보드 크기\n0\n1\n2 D", 8, "Line 1: layout: a comment"],
      ["입력: 7\n0\n1\n2 D", 9, "skipped the label at the start of line 1"],
      ["5\n0\n1\n2 D\n\n6\n0\n1\n2 D", 7, "Line 6: layout: a second input starts here"],
    ]) {
      await pasteOver(page, "input", input);
      await answerIs(page, answer);
      assert.ok((await page.innerText("#summary")).includes(words), input);
    }
  }));

test("lines that are only guessed at are folded, and the page says that they may be right", () =>
  onSite(async (page) => {
    const source = `for _ in range(int(input())):
    x = y = way = 0
    xs, ys = [0], [0]
    for letter in input():
        east, north = [(0, 1), (1, 0), (0, -1), (-1, 0)][way]
        if letter == "F":
            x, y = x + east, y + north
            xs.append(x)
            ys.append(y)
        elif letter == "B":
            x, y = x - east, y - north
        else:
            way = (way + (1 if letter == "R" else 3)) % 4
    print((max(xs) - min(xs)) * (max(ys) - min(ys)))
`;
    await judgeSource(page, "turtle", source);
    await finished(page);
    assert.equal(await page.locator(".where .place").first().isVisible(), false);
    await page.getByText("Show the guesses").click();
    assert.match(await page.innerText(".where"), /^Lines to check[^]*\(a guess\)/);
  }));
