import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import {
  PHONE,
  copied,
  folder,
  gridwalk,
  overflows,
  press,
  second,
  unfold,
  visit,
} from "./harness.js";
import { assertRunFitsScreen } from "./phone.js";

function source(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const wallEarly = readFileSync("../../examples/snake.py", "utf8");
const tailFirst = source(
  "tail.py",
  wallEarly.replace("row >= n", "row > n").replace("in body:", "in list(body)[1:]:"),
);
const zeroBased = source(
  "zero.py",
  wallEarly
    .replace("row >= n", "row > n")
    .replace("int, input().split()))", "lambda it: int(it) + 1, input().split()))"),
);
const MARKUP = "</pre></script><img src=x onerror=alert(1)>";

test("the two replays open where they part, and move in step", () =>
  visit(["judge", "3190", tailFirst], "", async (page) => {
    assert.deepEqual(await page.getByRole("heading", { level: 3 }).allTextContents(), [
      "Where it goes wrong",
      "Wrong answer: tail-leaves-first (Tail moves first)",
    ]);
    const finding = page.locator(".other-replay");
    await finding.getByText("More replays").click();
    assert.deepEqual(await finding.locator("figcaption").allTextContents(), [
      "By the rules",
      "With the mistake",
    ]);
    const statuses = () => finding.getByRole("status").allTextContents();
    const [real, imagined] = await statuses();
    assert.match(real, /^At second 4 the head enters \(1, 1\), which the tail has not left yet/);
    assert.match(imagined, /^At second 4 the head is at \(1, 1\)/);
    assert.equal(await finding.locator('.board use[href="#fatal"]').count(), 1);
    await press(finding, "One second back");
    await page.keyboard.press("ArrowLeft");
    const [one, other] = await statuses();
    assert.ok((await second(finding)) === "2" && one === other && one.startsWith("At second 2"));

    for (const button of await page.locator(".copy").all()) {
      assert.match(gridwalk(["check", "3190"], await copied(page, button)), / is a legal input/);
    }
    await unfold(finding);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      press(finding, "Save SVG"),
    ]);
    assert.match(
      readFileSync(await download.path(), "utf8"),
      />Second 2<.*>By the rules<.*>At second 2 .*>With the mistake</,
    );
  }));

test("on a phone both boards and the steps fit one screen, in one frame, with shifted apples in sight", () =>
  visit(
    ["judge", "3190", zeroBased, "--locale", "ko"],
    "",
    async (page) => {
      assert.match(await page.locator("h3").last().textContent(), /apples-zero-based/);
      await page.locator(".other-replay > summary").tap();
      const box = (within, selector) => within.locator(selector).first().boundingBox();
      const boards = [];
      for (const player of await page.locator(".player").all()) {
        const [views, steps] = [await box(player, ".views"), await box(player, ".steps")];
        assert.ok(steps.y + steps.height - views.y <= 720, `${steps.y + steps.height - views.y}`);
        const floors = await player
          .locator(".floor")
          .evaluateAll((all) => all.map((it) => it.getAttribute("d")));
        assert.equal(new Set(floors).size, 1);
        boards.push(floors.length);
      }
      // The program's length is not followed, so its own run is not drawn.
      assert.deepEqual(boards, [1, 2]);
      const player = page.locator(".other-replay .player");
      await player.locator('[data-action="first"]').tap();
      const believed = player.locator(".board").last();
      const [frame, apple] = [
        await believed.boundingBox(),
        await box(believed, 'use[href="#apple"]'),
      ];
      assert.ok(
        apple.x + apple.width < frame.x + frame.width &&
          apple.y + apple.height < frame.y + frame.height,
      );
      assert.equal(await overflows(page), false);
    },
    PHONE,
  ));

test("a report's keys scroll until a replay has the focus", () =>
  visit(
    ["judge", "3190", tailFirst, "--fail-fast"],
    "",
    async (page) => {
      const opening = await second(page);
      await page.keyboard.press("End");
      await page.waitForFunction(() => scrollY > 0);
      await page.keyboard.press("Home");
      await page.waitForFunction(() => scrollY === 0);
      assert.equal(await second(page), opening);
      await page.locator(".board").click();
      await page.keyboard.press("Home");
      assert.equal(await second(page), "0");
    },
    { viewport: { width: 900, height: 400 } },
  ));

test("the source keeps time with the learner's own run, and the fix is folded away", () =>
  visit(["judge", "3190", source("wall.py", wallEarly), "--show-fix"], "", async (page) => {
    const [places, run] = [page.locator(".places"), page.locator(".followed")];
    const state = async () => [
      await run.locator(".program [aria-current]").getAttribute("value"),
      ...(await run.locator("output").allTextContents()),
    ];
    assert.equal(await places.locator(".place mark").first().textContent(), "row >= n");
    assert.deepEqual(await state(), ["14", "2", "2", "1", "1", "2"]);
    await run.getByRole("button", { name: "One second back" }).click();
    assert.deepEqual(await state(), ["13", "2", "1", "1", "1", "1"]);
    const added = places.locator(".fix .good").last();
    assert.equal(await added.isVisible(), false);
    await places.getByText("Show the fix").click();
    assert.match(await added.innerText(), /^\+ +if row < 1 or row > n /);
  }));

test("the faulty line is labelled and in sight when the replay opens", () =>
  visit(
    ["judge", "8911", "../programs/lines/turtle/8911-wrong-minimum.py"],
    "",
    async (page) => {
      const line = page.locator(".faulty");
      const [own, list] = [await line.boundingBox(), await line.locator("..").boundingBox()];
      assert.ok(own.y >= list.y && own.y + own.height <= list.y + list.height);
      assert.match(
        await line.evaluate((it) => getComputedStyle(it, "::after").content),
        /look here/,
      );
      assert.match(await page.innerText(".program dl"), /line 18's variable, now\s+min_y = -1/);
    },
    PHONE,
  ));

test("on a phone the boards, the controls, the variables and the current line fit one screen", async () => {
  for (const [problem, path, locale] of [
    ["3190", source("wall.py", wallEarly), "en"],
    ["8911", "../programs/slips/turtle/bottom-compared-with-left.py", "ko"],
  ]) {
    await visit(["judge", problem, path, "--locale", locale], "", assertRunFitsScreen, PHONE);
  }
});

test("a Korean class page counts people, sets code as code, gives lines and links its groups", () => {
  mkdirSync(join(folder, "class"));
  source("class/가영.py", wallEarly);
  source("class/나래.py", "n = int(input())\nif n\n    print(n)\n");
  source("class/다솜.py", `input("N? ")\nprint("${MARKUP}")\n`);
  source("class/라온.hwp", "?");
  const options = ["--by-student", "--no-hints", "--locale", "ko"];
  return visit(
    ["judge", "3190", join(folder, "class"), ...options],
    "",
    async (page) => {
      assert.equal(await page.locator(".lead").first().innerText(), "4명 중 0명이 맞았습니다.");
      const [table, groups] = [page.locator("#class"), page.locator(".groups")];
      assert.doesNotMatch((await table.innerText()) + (await groups.innerText()), /`/);
      assert.equal(await groups.locator("code").innerText(), "input");
      assert.ok((await table.locator("code").allInnerTexts()).some((it) => it.includes("<img")));
      assert.equal(await page.locator("img").count(), 0);
      assert.match(await page.innerText("#row-2 .cause"), /2번째 줄: SyntaxError/);
      assert.equal(await page.innerText("#row-2 .line"), "2");
      assert.match(await groups.innerText(), /--no-hints.*원인은 찾아보지 않았습니다.\s+가영/);
      assert.doesNotMatch(await groups.innerText(), /찾지 못했습니다/);
      for (const name of ["가영", "나래", "다솜", "라온"]) {
        await groups.getByRole("link", { name }).first().tap();
        await page.locator(":target", { hasText: name }).waitFor();
      }
    },
    PHONE,
  );
});

test("a class's rows link to their details, and users' text stays text", () =>
  visit(
    [
      "judge",
      "3190",
      tailFirst,
      source("<i>&.c", `#include <stdio.h>\nint main() { puts("${MARKUP}"); }`),
      source("bad.c", MARKUP),
    ],
    "",
    async (page) => {
      assert.equal(await page.locator("img, i").count(), 0);
      assert.equal(await page.locator("tbody tr").count(), 3);
      await page.locator("#class").getByRole("link", { name: "<i>&.c" }).click();
      assert.ok((await page.locator(":target pre").allTextContents()).includes(MARKUP));
      assert.match(await page.locator("#source-3").textContent(), /Compile error[^]*onerror/);
      assert.equal(await overflows(page), false);
      const cause = await page.locator(".cause").first().boundingBox();
      assert.ok(cause.width > 200 && cause.x + cause.width <= 360);
    },
    { viewport: { width: 360, height: 700 } },
  ));
