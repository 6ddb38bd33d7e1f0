// The site and the command line must agree about every script that a browser can judge.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";

import { gridwalk } from "./harness.js";
import { inProject } from "./host.js";
import { judgeSource, onSite, program } from "./site.js";

/** Their results rest on time or the stack. */
const LEFT_OUT = [
  "running/turtle/endless-log.py",
  "running/turtle/endless-recursion.py",
  "symptoms/apple-snake/deep-recursion.py",
];

/** Judged as a class, which spares the search for each line. */
function installedTool(problem, paths) {
  const files = paths.map((it) => inProject(`tests/programs/${it}`));
  const lines = gridwalk(["judge", problem, ...files, "--json"])
    .trim()
    .split("\n");
  const reports = lines.map((it) => JSON.parse(it));
  return files.map((file) => reports.find(({ source }) => file.endsWith(source)));
}

test("every Python and JavaScript program gets the same verdict and mistakes", (t) =>
  onSite(async (page) => {
    const all = readdirSync(inProject("tests/programs"), { recursive: true });
    const scripts = all.filter((it) => /\.(py|js)$/.test(it) && !LEFT_OUT.includes(it));
    assert.ok(scripts.length > 40);
    for (const problem of new Set(scripts.map((it) => it.split("/")[1]))) {
      const paths = scripts.filter((it) => it.split("/")[1] === problem);
      for (const [index, tool] of installedTool(problem, paths).entries()) {
        await t.test(paths[index], async () => {
          const site = await judgeSource(page, problem, program(paths[index]));
          await page.evaluate(() => document.querySelector("#cancel").click());
          assert.deepEqual([site.verdict, site.mistakes], [tool.verdict, tool.mistakes], site.text);
        });
      }
    }
  }));
