// Right programs, written in the many ways that people write them. None may be blamed.

import assert from "node:assert/strict";
import { test } from "node:test";

import { finished, judgeSource, onSite } from "./site.js";

const PYTHON_AREA = `import io, os, sys
def area(letters):
    x, y, dx, dy, xs, ys = 0, 0, 0, 1, [0], [0]
    for letter in letters:
        dx, dy = {"L": (-dy, dx), "R": (dy, -dx)}.get(letter, (dx, dy))
        pace = {"F": 1, "B": -1}.get(letter, 0)
        x, y = x + pace * dx, y + pace * dy
        xs.append(x), ys.append(y)
    return (max(xs) - min(xs)) * (max(ys) - min(ys))
def solve(text):
    print(*map(area, text.split()[1:]), sep="\\n")
`;
const PYTHON = [
  "solve(open(0).read())\nsys.stdout.close()\nos.close(1)",
  "solve(open('/dev/stdin').read())\nsys.stdout.flush()\ntry: os._exit(0)\nexcept: print(-1, flush=True)",
  "from array import array\narray('l', [10**10])\nsys.stdout = io.TextIOWrapper(sys.stdout.detach())\nsolve(io.TextIOWrapper(sys.stdin.detach()).read())",
  "solve(io.BytesIO(os.read(0, os.fstat(0).st_size)).read().decode())\nexit()",
  "import builtins\nassert sys.maxsize > 10**18 and not hasattr(builtins, 'seen')\nbuiltins.seen = 1\nsolve(sys.stdin.read())\nbuiltins.print = sys.stdin = None",
  `import threading
def deep(n): return deep(n - 1) if n else solve(sys.stdin.read())
sys.setrecursionlimit(10**9)
threading.stack_size(1 << 26)
threading.Thread(target=deep, args=[12000]).start()`,
];

const JAVASCRIPT_AREA = `function area(letters) {
  let [x, y, dx, dy, xs, ys] = [0, 0, 0, 1, [0], [0]];
  for (const letter of letters) {
    [dx, dy] = { L: [-dy, dx], R: [dy, -dx] }[letter] ?? [dx, dy];
    const pace = { F: 1, B: -1 }[letter] ?? 0;
    xs.push((x += pace * dx)), ys.push((y += pace * dy));
  }
  return (Math.max(...xs) - Math.min(...xs)) * (Math.max(...ys) - Math.min(...ys));
}
const solve = (text) => console.log("%s", text.trim().split(/\\s+/).slice(1).map(area).join("\\n"));
`;
const LINES =
  "const rl = require('node:readline').createInterface({ input: process.stdin, output: process.stdout });";
const JAVASCRIPT = [
  "const { count } = require('console'), { join } = require('path/posix'); require('assert')(process.hrtime()); solve(require('fs').readFileSync(0, 'utf8'));",
  `${LINES} let all = ''; rl.on('line', (it) => { all += it + ' '; }).on('close', () => { solve(all); process.exit(); console.log(1); });`,
  `${LINES} (async () => { let all = ''; for await (const it of rl) all += it + ' '; solve(all); })();`,
  "let all = ''; process.stdin.resume().setEncoding('utf8'); process.stdin.on('data', (it) => (all += it)).on('end', () => setTimeout(solve, 500, all));",
  "location = require('fs').readFileSync('/dev/stdin'); if (globalThis.name) throw 1; name = location.toString(); solve(name);",
];

test("a right program is accepted however it reads, recurses and ends", () =>
  onSite(async (page) => {
    const sources = [
      ...PYTHON.map((it) => PYTHON_AREA + it),
      ...JAVASCRIPT.map((it) => JAVASCRIPT_AREA + it),
    ];
    for (const source of sources) {
      const { verdict, text } = await judgeSource(page, "turtle", source);
      assert.equal(verdict, "accepted", `${source}\n${text}`);
    }
  }));

test("what the browser lacks or cannot hold is no verdict", () =>
  onSite(async (page) => {
    for (const [source, name] of [
      [`${PYTHON_AREA}import resource`, "resource"],
      [`${JAVASCRIPT_AREA}require('child_process').execSync('ls')`, "child_process.execSync"],
      [`${JAVASCRIPT_AREA}try { require('fs').statSync(0) } catch {}`, "fs.statSync"],
    ]) {
      const { verdict, text } = await judgeSource(page, "turtle", source);
      assert.equal(verdict, "");
      assert.ok(text.includes(`It uses ${name},`), text);
    }
    // It is right, and asks for a vast table on its long inputs.
    const greedy = `${PYTHON_AREA}text = sys.stdin.read()\nif len(text) > 3000: table = [0] * len(text) ** 3\nsolve(text)`;
    const { verdict, text } = await judgeSource(page, "turtle", greedy);
    assert.equal(verdict, "accepted", text);
    assert.match(text, /Partly judged[^]*more memory than this page allows/);
  }));

test("what only an edited copy asks for is not blamed on the program", () =>
  onSite(async (page) => {
    const source = `const lines = [];
require("readline").createInterface({ input: process.stdin, output: process.stdout })
  .on("line", (line) => lines.push(line))
  .on("close", () => console.log(lines.slice(1).map((line) => line.length).join("\\n")));`;
    await judgeSource(page, "turtle", source);
    await finished(page);
    assert.equal(await page.getAttribute("#report", "data-verdict"), "wrong-answer");
  }));

test("a heap that fills with small objects leaves the small cases judged", () =>
  onSite(async (page) => {
    const source = `reach, count = int(input()), int(input())
turns = [input().split() for _ in range(count)] + [[10**9, "L"]]
if reach > 10**7:
    import sys
    sys.hoard = []  # Nothing frees this after the run.
    while True:
        sys.hoard.append([bytes(400)])
x = y = time = 0
east, north = 1, 0
seen = {(0, 0)}
for gap, side in turns:
    for _ in range(int(gap)):
        x, y, time = x + east, y + north, time + 1
        if max(abs(x), abs(y)) > reach or (x, y) in seen:
            print(time)
            exit()
        seen.add((x, y))
    east, north = (-north, east) if side == "L" else (north, -east)
`;
    const { text } = await judgeSource(page, "growing-snake", source);
    assert.match(text, /^Likely over the limits[^]*needs next to none[^]*stores every cell/);
  }));

test("a rejected promise is a crash, and filling the heap does not take the tab", () =>
  onSite(async (page) => {
    const rejected = await judgeSource(
      page,
      "turtle",
      "console.log();\n(async () => { await 0; null.x; })();",
    );
    assert.deepEqual([rejected.verdict, /TypeError/.test(rejected.text)], ["runtime-error", true]);
    const hoarder = await judgeSource(
      page,
      "turtle",
      "console.log(); const all = []; for (;;) all.push(0);",
    );
    assert.equal(hoarder.verdict, "memory-limit", hoarder.text);
  }));
