// The site's Judge view, from the button to the report.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { PHONE, folder, gridwalk, overflows, press } from "./harness.js";
import { DIST, host, inProject } from "./host.js";
import {
  choose,
  finished,
  holds,
  judge,
  judgeSource,
  markedLine,
  notice,
  onSite,
  paste,
  program,
  remark,
  started,
  tab,
  textOf,
} from "./site.js";

const openFile = (page, name, buffer) =>
  page.setInputFiles("#file", { name, mimeType: "text/plain", buffer });

test("the first visit's example gets a counterexample, a name, a line and a folded fix", () =>
  onSite(async (page, server) => {
    assert.ok(!server.requests.some((it) => it.includes("pyodide")));
    const { verdict, mistakes, text } = await judge(page);
    assert.match(await page.textContent("#preview"), /This input breaks it[^]*1 D/);
    assert.deepEqual([verdict, mistakes], ["wrong-answer", ["wall-one-early"]]);
    assert.match(text, /2\n0\n1\n1 D\n/);
    assert.match(await markedLine(page, "code"), /col >= n/);
    assert.match(await remark(page, "code"), /^"col >= n: .*col = 2, n = 2/);
    assert.equal(await page.evaluate(() => document.activeElement.tagName), "H2");

    await finished(page);
    assert.match(await remark(page, "code"), /^"col >= n: changing this line/);
    const diff = page.locator(".fix pre");
    assert.equal(await diff.isVisible(), false);
    await page.getByText("Show the fix").click();
    assert.match(await diff.innerText(), /\+.*col > n/);
    assert.doesNotMatch(await page.innerText("#report"), /--[a-z]/);

    await press(page, "Edit or share");
    assert.equal(await textOf(page, "input"), "2\n0\n1\n1 D\n");
    await page.goBack();
    await diff.waitFor();
    await page.goForward();
    await page.locator("#input").waitFor();
  }));

test("a program with the usual readline header has its variables followed", () =>
  onSite(async (page) => {
    const source = `const lines = [];
const reader = require("readline").createInterface({ input: process.stdin, output: process.stdout });
reader.on("line", (line) => lines.push(line)).on("close", () => {
  for (const line of lines.slice(1)) {
    let x = 0, y = 0, d = 0;
    for (const letter of line) {
      const step = { F: 1, B: -1 }[letter] ?? 0;
      d = (d + ({ R: 1, L: 3 }[letter] ?? 0)) % 4;
      x += [0, 1, 0, -1][d] * step;
      y += [1, 0, -1, 0][d] * step;
    }
    console.log(Math.abs(x * y));
  }
  process.exit();
});
`;
    await choose(page, "turtle");
    await paste(page, "code", source);
    await judge(page);
    await finished(page);
    assert.match(await page.textContent(".about-run"), /Variables followed/);
  }));

test("every example passes the samples, and is wrong", () =>
  onSite(async (page) => {
    for (const problem of ["turtle", "growing-snake", "apple-snake"]) {
      await choose(page, problem);
      const cases = join(folder, `samples-${problem}`);
      gridwalk(["export", problem, cases]);
      for (const [language, command, extension] of [
        ["python", "python3", "py"],
        ["javascript", "node", "cjs"],
      ]) {
        const path = inProject(`web/examples/${problem}.${extension}`);
        const samples = readdirSync(cases).filter((it) => it.endsWith("-sample.in"));
        assert.ok(samples.length > 0);
        for (const sample of samples.map((it) => join(cases, it))) {
          const output = execFileSync(command, [path], {
            input: readFileSync(sample),
            encoding: "utf8",
          });
          assert.equal(output, readFileSync(sample.replace(/in$/, "out"), "utf8"), path);
        }
        await page.selectOption("#language", language);
        assert.ok(
          readFileSync(path, "utf8").startsWith((await textOf(page, "code")).slice(0, 200)),
        );
        if (language === "javascript") assert.equal((await judge(page)).verdict, "wrong-answer");
      }
    }
  }));

test("a crash or a syntax error marks its line, and what looks like HTML stays text", () =>
  onSite(async (page) => {
    const markup = "<img src=x onerror=alert(1)></script><b>";
    page.on("dialog", () => assert.fail("a script ran"));
    for (const [source, verdict, line] of [
      [`input()\nprint("${markup}")\nraise KeyError("${markup}")\n`, "runtime-error", /^raise/],
      [`input()\nif True\n    print("${markup}")\n`, "compile-error", /^if True/],
      [`console.log("${markup}");\nnull.x = "${markup}";\n`, "runtime-error", /^null/],
      [`console.log("${markup}");\nlet let = 1;\n`, "compile-error", /^let/],
    ]) {
      const report = await judgeSource(page, "turtle", source);
      assert.equal(report.verdict, verdict, report.text);
      assert.match(await markedLine(page, "code"), line);
      assert.equal(await page.locator("main img, main b").count(), 0);
      if (verdict === "runtime-error") assert.ok(report.text.includes(markup));
    }
  }));

test("an endless program is stopped, and Cancel leaves the site ready", () =>
  onSite(async (page) => {
    const cancel = async () => {
      await page.click("#find");
      await page.getByText(/^running \d+ cases/).waitFor();
      await press(page, "Cancel");
      await page.getByText("Cancelled.").waitFor();
      assert.equal(await page.innerText("#report"), "");
    };
    await choose(page, "turtle");
    // The first of each pair gives the sandbox no chance to stop it.
    for (const [deaf, endless] of [
      ["print(sum(iter(int, 1)))", "turns = 0\nwhile turns >= 0:\n    turns += 1\nprint(turns)"],
      ["console.log(); for (;;);", "console.log(); for (let turns = 0; turns >= 0; turns++) {}"],
    ]) {
      await paste(page, "code", deaf);
      await cancel();
      const { verdict, mistakes, text } = await judgeSource(page, "turtle", endless);
      assert.deepEqual([verdict, mistakes], ["time-limit", ["endless-loop"]], text);
    }
  }));

test("a browser's coarse clock makes no quick step seem slow, and a deep recursion has no false count", () =>
  onSite(async (page) => {
    const tight = "done = input()\nwhile True:\n    if not done:\n        print(0)";
    const { text } = await judgeSource(page, "turtle", tight);
    assert.match(text, /still in this loop/);
    assert.doesNotMatch(text, /slow each time/);

    const deep = "def f(n):\n    return f(n + 1)\nprint(f(0))";
    const report = await judgeSource(page, "turtle", deep);
    assert.match(report.text, /RecursionError/);
    assert.doesNotMatch(report.text, /line repeated/);
  }));

test("a program cannot reach another origin", () =>
  onSite(async (page) => {
    const other = await host();
    const javascript = `import("${other.address}").then(() => console.log("reached"), () => console.log("refused"));`;
    assert.match((await judgeSource(page, "turtle", javascript)).text, /It printed:\s+refused/);
    const request = `const it = new XMLHttpRequest(); it.open('GET', '${other.address}', false); it.send()`;
    const python = `from pyodide.ffi import to_js\nto_js([]).constructor.constructor("${request}")()\nprint(0)`;
    assert.match((await judgeSource(page, "turtle", python)).text, /NetworkError/);
    assert.deepEqual(other.requests, []);
  }));

test("the draft survives a reload, and the site then works offline, with Python once it was used", () =>
  onSite(async (page, server) => {
    const source = program("right/turtle/axes.js");
    await choose(page, "turtle");
    await paste(page, "code", source);
    await page.evaluate(() => navigator.serviceWorker.ready);
    const stored = [...new Set(server.requests)];
    const bytes = stored.reduce(
      (sum, it) => sum + gzipSync(readFileSync(join(DIST, it))).length,
      0,
    );
    assert.ok(bytes < 1_500_000, `${bytes} bytes before Python`);

    server.isDown = true;
    await page.reload();
    await started(page);
    assert.ok(source.startsWith((await textOf(page, "code")).slice(0, 200)));
    const report = await judge(page);
    assert.equal(report.verdict, "accepted");
    assert.match(report.text, /cannot measure the contest's time, memory or stack/);
    assert.match(
      (await judgeSource(page, "turtle", "print(0)")).text,
      /Python could not be loaded/,
    );

    server.isDown = false;
    assert.equal((await judge(page)).verdict, "wrong-answer");
    while (
      !(await page.evaluate(async () => {
        const name = (await caches.keys()).find((it) => it.includes("python"));
        return name && (await (await caches.open(name)).keys()).length > 0;
      }))
    )
      await page.waitForTimeout(100);
    server.isDown = true;
    await page.reload();
    await started(page);
    assert.equal((await judge(page)).verdict, "wrong-answer");
  }));

test("a file is opened as it was saved, and another language gets the tool's own cases", () =>
  onSite(async (page) => {
    await choose(page, "turtle");
    await openFile(page, "거북이.js", Buffer.from("\uFEFF// 풀이\r\nlet a;\r\n"));
    await page.getByText("풀이").waitFor();
    assert.deepEqual(
      [await textOf(page, "code"), await page.inputValue("#language")],
      ["// 풀이\nlet a;\n", "javascript"],
    );
    const cp949 = Buffer.from("console.log('\xc2\xa6\xbc\xf6')", "latin1");
    await openFile(page, "a.js", cp949);
    await holds(page, "code", "console.log('짝수')");
    await openFile(page, "a.js", Buffer.from("\uFEFFconsole.log('홀수')", "utf16le"));
    await holds(page, "code", "console.log('홀수')");
    assert.match((await judge(page)).text, /^Wrong answer a\.js\n/);
    assert.equal(await page.textContent("#command"), "gridwalk judge 8911 a.js");
    await finished(page);
    await openFile(page, "a.exe", Buffer.from("MZ\0\0"));
    assert.match(await notice(page), /a\.exe is not a plain text file/);

    await paste(page, "code", "#include <cstdio>\nint main() {}\n");
    await page.getByText("cargo install").waitFor();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      press(page, "Download the cases (zip)"),
    ]);
    const [zipped, exported] = ["zipped", "exported"].map((it) => join(folder, it));
    execFileSync("python3", ["-m", "zipfile", "--extract", await download.path(), zipped]);
    gridwalk(["export", "turtle", exported]);
    execFileSync("diff", ["--recursive", zipped, exported]);
  }));

test("a Korean phone gets Korean, and nothing is wider than its screen", () =>
  onSite(
    async (page) => {
      assert.equal(await page.getAttribute("html", "lang"), "ko");
      await page.selectOption("#language", "javascript");
      assert.match((await judge(page)).text, /틀렸습니다/);
      for (const view of await page.getByRole("tab").all()) {
        await view.tap();
        assert.equal(await overflows(page), false);
      }
      await press(page, "English");
      await tab(page, "Judge");
      await page.getByRole("heading", { name: "Wrong answer main.js" }).waitFor();
    },
    { ...PHONE, locale: "ko-KR", colorScheme: "dark" },
  ));
