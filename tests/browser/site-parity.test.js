// The site and the command line must agree about every script that a browser can judge.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { test } from "node:test";

import { inProject } from "./host.js";
import { judgeSource, onSite, program } from "./site.js";

/** Their results rest on time or the stack. */
const LEFT_OUT = [
  "running/turtle/endless-log.py",
  "symptoms/apple-snake/deep-recursion.py",
  "running/turtle/endless-recursion.py",
];

function installedTool(problem, path) {
  const parameters = ["judge", problem, inProject(`tests/programs/${path}`), "--json"];
  return new Promise((resolve) =>
    execFile(process.env.GRIDWALK, parameters, { maxBuffer: Infinity }, (_, json) =>
      resolve(JSON.parse(json)),
    ),
  );
}

test("every Python and JavaScript program gets the same verdict and mistakes", (t) =>
  onSite(async (page) => {
    const all = readdirSync(inProject("tests/programs"), { recursive: true });
    const paths = all.filter((it) => /\.(py|js)$/.test(it) && !LEFT_OUT.includes(it));
    assert.ok(paths.length > 40);
    for (const path of paths) {
      await t.test(path, async () => {
        const problem = path.split("/")[1];
        const site = await judgeSource(page, problem, program(path));
        await page.evaluate(() => document.querySelector("#cancel").click());
        const tool = await installedTool(problem, path);
        assert.deepEqual([site.verdict, site.mistakes], [tool.verdict, tool.mistakes], site.text);
      });
    }
  }));
