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
  "running/turtle/endless-recursion.py",
  "symptoms/apple-snake/deep-recursion.py",
];

const problemOf = (path) => path.split("/")[1];

/** The JSON reports. Each problem's programs are a class, which spares the search for their lines. */
async function installedTool(paths) {
  const reports = [];
  for (const problem of new Set(paths.map(problemOf))) {
    const parameters = [
      "judge",
      problem,
      ...paths.filter((it) => problemOf(it) === problem),
      "--json",
    ];
    const options = { cwd: inProject("tests/programs"), maxBuffer: Infinity };
    const lines = await new Promise((resolve) =>
      execFile(process.env.GRIDWALK, parameters, options, (_, output) => resolve(output)),
    );
    reports.push(
      ...lines
        .trim()
        .split("\n")
        .map((it) => JSON.parse(it)),
    );
  }
  return reports;
}

async function site(page, paths) {
  const reports = [];
  for (const source of paths) {
    reports.push({ source, ...(await judgeSource(page, problemOf(source), program(source))) });
    await page.evaluate(() => document.querySelector("#cancel").click());
  }
  return reports;
}

test("every Python and JavaScript program gets the same verdict and mistakes", () =>
  onSite(async (page) => {
    const all = readdirSync(inProject("tests/programs"), { recursive: true });
    const paths = all.filter((it) => /\.(py|js)$/.test(it) && !LEFT_OUT.includes(it));
    assert.ok(paths.length > 40);
    const both = await Promise.all([site(page, paths), installedTool(paths)]);
    const [actual, expected] = both.map((reports) =>
      Object.fromEntries(reports.map((it) => [it.source, [it.verdict, it.mistakes]])),
    );
    assert.deepEqual(actual, expected);
  }));
