// A problem of the user's own, on the site.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

import { PHONE, folder, overflows, press } from "./harness.js";
import { inProject } from "./host.js";
import {
  choose,
  finished,
  holds,
  judge,
  markedLine,
  onSite,
  open,
  pasteOver,
  reload,
  remark,
} from "./site.js";

const SUM = "a, b = map(int, input().split())\nprint(a + b)\n";
const WRONG_SUM = "a, b = map(int, input().split())\nprint(a - b)\n";
const CASES = { "1.in": "100 0\n", "1.out": "100\n", "2.in": "1 2\r\n", "2.out": "3\r\n" };

/** Writes a folder, and gives its path. */
function written(name, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name, path)), { recursive: true });
    writeFileSync(join(folder, name, path), content);
  }
  return join(folder, name);
}

function zipped(path) {
  execFileSync("python3", ["-m", "zipfile", "--create", `${path}.zip`, path]);
  return `${path}.zip`;
}

async function pick(page, part, paths, button = 0) {
  const chooser = page.waitForEvent("filechooser");
  await page.locator(`[data-part="${part}"] button`).nth(button).click();
  await (await chooser).setFiles(paths);
}

/** Drags real files from outside the browser. */
async function drop(page, files, target = "#own h2") {
  const { x, y } = await page.locator(target).first().boundingBox();
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x, y, data });
  }
}

const shows = (page, part, text) =>
  page.waitForFunction(
    ([part, text]) => document.querySelector(`[data-part="${part}"] output`).textContent === text,
    [part, text],
  );
const says = (page, text) => page.locator("#own-status").getByText(text).waitFor();

test("a dropped folder of cases gives a wrong program its line, and outlasts a reload", () =>
  onSite(async (page) => {
    await choose(page, "own");
    assert.equal(await page.isVisible("#play-tab"), false);
    await pasteOver(page, "code", WRONG_SUM);
    assert.match((await judge(page)).text, /There is nothing to run it on yet/);

    const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");
    const more = { "입력/3.in": utf16("20 30\r\n"), "입력/3.out": utf16("50"), "._4.in": "" };
    await drop(page, [written("sums", { ...CASES, ...more })]);
    await shows(page, "cases", "3 cases");
    await reload(page);
    await shows(page, "cases", "3 cases");
    await holds(page, "code", WRONG_SUM);
    const { verdict, text } = await judge(page);
    assert.equal(verdict, "wrong-answer");
    assert.match(text, /1 2\s+Right answer:\s+3\s+It printed:\s+-1/);
    await finished(page);
    assert.equal(await page.textContent("#code .marked.warning"), "print(a - b)");
    const report = await page.innerText("#report");
    assert.match(report, /^Wrong answer main.py\s+Lines to check\s+main.py:2 \(a guess\)/);
    assert.doesNotMatch(report, /--[a-z]|Edit or share|Ran \d/);
    await page.getByText("Show the fix").click();
    assert.match(await page.innerText(".fix"), /these cases only[^]*\+print\(a \+ b\)/);

    await pasteOver(page, "code", SUM);
    assert.equal((await judge(page)).verdict, "accepted");
    await page.locator('[data-part="cases"] .remove').click();
    assert.equal(await page.innerText("#report"), "");
  }));

test("a zip with a reference, a generator and a validator gives a shrunk input", () =>
  onSite(async (page) => {
    await choose(page, "own");
    const zip = join(folder, "rising.zip");
    execFileSync("python3", ["-m", "zipfile", "-c", zip, inProject("examples/rising/problem")]);
    await pick(page, "cases", zip);
    await shows(page, "validator", "validator.py");
    const wrong = readFileSync(inProject("examples/rising/problem/rejected.py"), "utf8");
    await pasteOver(page, "code", wrong);
    assert.match((await judge(page)).text, /\n2\n1 1\s+Right answer:\s+1\s+It printed:\s+2/);
    await finished(page);
    assert.match(await markedLine(page, "code"), />=/);
  }));

test("programs in JavaScript are given by their roles, and a broken one is named", () =>
  onSite(async (page) => {
    const read = 'const [a, b] = require("fs").readFileSync(0, "utf8").split(" ").map(Number);\n';
    const home = written("roles", {
      "생성.js": "const seed = Number(process.argv[2]);\nconsole.log(seed % 7, seed % 5);\n",
      "sol.js": `${read}console.log(a + b);\n`,
      "bad.js": "throw new Error('<b>no</b>');\n",
      "sol.cpp": "int main() {}\n",
    });
    await choose(page, "own");
    await pasteOver(page, "code", `${read}console.log(a > 5 ? a : a + b);\n`);
    await pick(page, "generator", join(home, "생성.js"));
    await shows(page, "generator", "생성.js");
    await says(page, "The generator is not used until");
    assert.match((await judge(page)).text, /The generator is not used until/);
    await pick(page, "reference", join(home, "sol.cpp"));
    await says(page, "Not used: sol.cpp");
    await pick(page, "reference", join(home, "bad.js"));
    await shows(page, "reference", "bad.js");
    const broken = await judge(page);
    assert.equal(broken.verdict, "");
    assert.match(broken.text, /own bad\.js refuses or fails[^]*<b>no<\/b>/);
    await pick(page, "reference", join(home, "sol.js"));
    await shows(page, "reference", "sol.js");
    assert.match((await judge(page)).text, /\n6 1\s+Right answer:\s+7\s+It printed:\s+6/);
  }));

test("files that make no problem are explained, and the earlier ones stay", () =>
  onSite(async (page) => {
    await choose(page, "own");
    await pick(page, "cases", written("good", { "1.in": "1 3\n", "1.out": "0.333333\n" }), 1);
    await shows(page, "cases", "1 case");
    const binary = { "1.in": "MZ\0\0", "1.out": "1" };
    for (const [path, words] of [
      [join(written("odd", { "a.zip": "PK, and no more" }), "a.zip"), "a.zip is damaged"],
      [zipped(written("notes", { "notes.txt": "" })), "No case was found"],
      [zipped(written("binary", binary)), "1.in is not a plain text file"],
      [zipped(written("huge", { "1.in": Buffer.alloc(65 << 20, 32) })), "takes up to 64 MB"],
    ]) {
      await pick(page, "cases", path);
      await says(page, words);
      await says(page, "still in use: good/1.in, good/1.out");
      await shows(page, "cases", "1 case");
    }
    await pasteOver(page, "code", 'require("fs");\nconsole.log(1 / 3);\n');
    assert.equal((await judge(page)).verdict, "wrong-answer");
    await page.getByText("Allow an absolute or relative error").click();
    assert.match((await judge(page)).text, /Accepted[^]*error of 0.000001 was allowed/);

    await pick(page, "cases", zipped(written("lone", { ...CASES, "3.in": "1 1\n" })));
    await shows(page, "cases", "3 cases");
    assert.equal(await page.locator("#own-tolerant").isChecked(), false);
    assert.match((await judge(page)).text, /Left out, for want of .*: lone\/3\.in/);
  }));

test("loose files add up, take the example's place, and come back in a new tab", () =>
  onSite(async (page, server) => {
    const home = written("loose", CASES);
    await choose(page, "own");
    await press(page, "Try an example");
    await says(page, "length of the longest run");
    await pick(page, "cases", [join(home, "1.in"), join(home, "2.out")]);
    await says(page, "without an answer so far: 1.in.\nAnswers without an input so far: 2.out");
    await shows(page, "validator", "");
    await pick(page, "cases", [join(home, "2.in"), join(home, "1.out")]);
    await shows(page, "cases", "2 cases");
    assert.doesNotMatch(await page.textContent("#own-status"), /without an/);

    const other = await page.context().newPage();
    await open(other, server.address);
    await shows(other, "cases", "2 cases");
    await page.bringToFront();
    await pasteOver(page, "code", WRONG_SUM);
    assert.equal((await judge(page)).verdict, "wrong-answer");
  }));

test("a changed input loses its old answer, a zip of cases leaves the programs, and each change can be undone", () =>
  onSite(async (page) => {
    const home = written("earlier", { ...CASES, "sol.py": SUM });
    await choose(page, "own");
    await pick(page, "cases", [join(home, "1.in"), join(home, "1.out")]);
    await shows(page, "cases", "1 case");
    await pick(page, "cases", join(written("later", { "1.in": "9 9\n" }), "1.in"));
    await says(page, "taken out: 1.in, 1.out.\nInputs without an answer so far: 1.in");
    await pick(page, "reference", join(home, "sol.py"));
    await shows(page, "reference", "sol.py");
    await says(page, "still in use: 1.in");
    await pasteOver(page, "code", SUM);
    assert.equal((await judge(page)).verdict, "accepted");

    await pick(page, "cases", zipped(written("only-cases", CASES)));
    await shows(page, "cases", "2 cases");
    await shows(page, "reference", "sol.py");
    await says(page, "still in use: sol.py");

    await page.locator('[data-part="reference"] .remove').click();
    await shows(page, "reference", "");
    await page.locator("#own-undo").click();
    await shows(page, "reference", "sol.py");
    await page.locator("#own-undo").click();
    await shows(page, "cases", "1 case");
    await reload(page);
    await shows(page, "cases", "1 case");
  }));

test("a program whose name gives no role is given one by a button", () =>
  onSite(async (page) => {
    const generator = "import sys\nprint(int(sys.argv[1]) % 99, 7)\n";
    const files = { "1.in": "5 0\n", "1.out": "5\n", "sol.py": SUM, "make.py": generator };
    const use = async (name, role) => {
      await page.selectOption("#unnamed-list", `unnamed/${name}`);
      await page.getByRole("button", { name: `Use as ${role}` }).tap();
    };
    await choose(page, "own");
    await pick(page, "cases", zipped(written("unnamed", files)));
    await pasteOver(page, "code", WRONG_SUM);
    await page.locator("#unnamed").waitFor();
    await reload(page);
    await use("sol.py", "reference");
    await shows(page, "reference", "sol.py");
    assert.equal(await overflows(page), false);
    await use("make.py", "generator");
    await shows(page, "generator", "make.py");
    assert.equal(await page.textContent("#own-status"), "");
    assert.equal(await page.isVisible("#unnamed"), false);
    assert.equal((await judge(page)).verdict, "wrong-answer");
  }, PHONE));

test("a generator of one input gives only a guess and no pass, and a given input keeps its name", () =>
  onSite(async (page) => {
    const files = { "1.in": "1 2\n", "1.out": "3\n", "correct.py": SUM };
    await choose(page, "own");
    await pick(
      page,
      "cases",
      zipped(written("stuck", { ...files, "generator.py": "print(700, 0)\n" })),
    );
    await pasteOver(page, "code", WRONG_SUM);
    assert.match((await judge(page)).text, /This input is stuck\/1\.in/);
    await finished(page);
    assert.match(
      await page.innerText(".where"),
      /^Lines to check\s+main.py:2 \(a guess\)[^]*by chance. Check that the generator/,
    );
    assert.equal(await page.locator("#code .marked.error").count(), 0);
    await pasteOver(page, "code", SUM);
    assert.match((await judge(page)).text, /^Too few cases/);
  }));

test("a stress test's names give roles, the answer is credited, and one answer for all proves little", () =>
  onSite(async (page) => {
    const generator = "import sys\nit = int(sys.argv[1]) % 999 + 1\nprint(it, -it)\n";
    await choose(page, "own");
    await pick(page, "cases", zipped(written("stress", { "ref.py": SUM, "gen.py": generator })));
    await shows(page, "reference", "ref.py");
    await pasteOver(page, "code", WRONG_SUM);
    assert.match((await judge(page)).text, /The right answer here is what ref\.py printed/);
    await finished(page);
    await pasteOver(page, "code", "print(0)\n");
    assert.match((await judge(page)).text, /^Too few cases[^]*They all have the same answer/);
  }));

test("a folder of the same problem keeps the roles, and another's can be undone after a reload", () =>
  onSite(async (page) => {
    const home = written("same", { ...CASES, "sol.py": SUM });
    const validator = join(written("apart", { "val.py": "input()\n" }), "val.py");
    await choose(page, "own");
    await pick(page, "reference", join(home, "sol.py"));
    await shows(page, "reference", "sol.py");
    await pick(page, "validator", validator);
    await shows(page, "validator", "val.py");
    await pick(page, "cases", home, 1);
    await says(page, "still in use: val.py");
    await shows(page, "reference", "sol.py");

    await pick(page, "cases", written("unlike", { ...CASES, "sol.py": WRONG_SUM }), 1);
    await says(page, "taken out: val.py, sol.py, same/1.in");
    await reload(page);
    await page.locator("#own-undo").click();
    await shows(page, "validator", "val.py");
  }));

test("an input that is given again keeps its answer when the earlier cases go", () =>
  onSite(async (page) => {
    const home = written("again", CASES);
    await choose(page, "own");
    await pick(page, "cases", home, 1);
    await shows(page, "cases", "2 cases");
    await pick(page, "cases", join(home, "2.in"));
    await page.locator("#own-older").click();
    await shows(page, "cases", "1 case");
    assert.equal(await page.textContent("#own-status"), "");
  }));

test("a class's folder leaves the problem as it is, and its programs are judged one by one", () =>
  onSite(async (page) => {
    const files = {
      "kim/main.py": WRONG_SUM,
      "lee/main.py": `${SUM}# 합\n`,
      "noh.py": "",
      "kim/input.txt": "1 1\n",
      "kim/output.txt": "0\n",
      "odd.py": "\0\0\0x",
    };
    await choose(page, "own");
    await pick(page, "cases", zipped(written("problem", { ...CASES, "correct.py": SUM })));
    await shows(page, "reference", "correct.py");
    await pick(page, "cases", written("class", files), 1);
    await says(page, "Not used: odd.py");
    await says(page, "students' own files: class/kim/input.txt, class/kim/output.txt");
    await press(page, "Empty this list");
    const chooser = page.waitForEvent("filechooser");
    await page.locator("#own-class button").last().click();
    await (await chooser).setFiles(written("class", { "1.in": "1 1\n", "1.out": "0\n" }));
    await says(page, "no .py or .js files: class/1.in, class/1.out");
    for (const [verdict, path] of [
      ["Wrong answer", "class/kim/main.py"],
      ["Accepted", "class/lee/main.py"],
    ]) {
      await page.selectOption("#unnamed-list", path);
      await press(page, "Judge it");
      await page.getByRole("heading", { name: `${verdict} ${path}` }).waitFor();
    }
    assert.match(await page.innerText("#report"), /make sure that it is saved as UTF-8/);
    await page.selectOption("#unnamed-list", "class/noh.py");
    await press(page, "Judge it");
    await page.getByText("That file is empty.").waitFor();
    await shows(page, "cases", "2 cases");
  }));

test("students' files of one name are all listed, and one that is given twice only once", () =>
  onSite(async (page) => {
    const home = written("namesakes", { "a/main.py": SUM, "b/main.py": WRONG_SUM, "z.py": "" });
    await choose(page, "own");
    for (const path of ["a/main.py", "b/main.py", "b/main.py", "z.py"]) {
      const chooser = page.waitForEvent("filechooser");
      await page.locator("#own-class button").first().click();
      await (await chooser).setFiles(join(home, path));
    }
    await page.selectOption("#unnamed-list", "z.py");
    const names = await page.locator("#unnamed-list option").allTextContents();
    assert.deepEqual(names, ["main.py", "main (2).py", "z.py"]);
  }));

test("a file in the wrong place is named, and a generator of one input proves little", () =>
  onSite(async (page) => {
    const home = written("misplaced", { ...CASES, "sol.py": SUM, "make.py": "print(1, 0)\n" });
    await choose(page, "own");
    await pick(page, "cases", zipped(home));
    await page.selectOption("#unnamed-list", "misplaced/sol.py");
    await page.locator('[data-part="cases"] .remove').click();
    await pick(page, "reference", join(written("named", { "generator.py": "" }), "generator.py"));
    await says(page, "generator.py belongs to another role");
    await pick(page, "reference", join(home, "1.in"));
    await says(page, "1.in is not a program");
    await pick(page, "reference", join(home, "sol.py"));
    await shows(page, "reference", "sol.py");
    await pick(page, "generator", join(home, "sol.py"));
    await says(page, "sol.py has moved here");
    await shows(page, "reference", "");
    await pick(page, "reference", join(home, "sol.py"));
    await shows(page, "generator", "");
    await pick(page, "generator", join(home, "make.py"));
    await shows(page, "generator", "make.py");
    await pasteOver(page, "code", WRONG_SUM);
    assert.match((await judge(page)).text, /make.py prints the same input for every seed/);
  }));

test("a file that is dropped on the editor takes the program's place", () =>
  onSite(async (page) => {
    await choose(page, "own");
    await pasteOver(page, "code", WRONG_SUM);
    await drop(page, [join(written("dropped", { "a.py": SUM }), "a.py")], "#code .cm-line");
    await holds(page, "code", SUM);
  }));

test("its example is judged on a Korean phone", () =>
  onSite(
    async (page) => {
      await page.getByText("다른 문제", { exact: true }).first().locator("..").tap();
      await press(page, "예시로 해 보기");
      assert.match((await judge(page)).text, /틀렸습니다/);
      assert.equal(await overflows(page), false);
    },
    { ...PHONE, locale: "ko-KR" },
  ));

test("a missing or a corrected answer joins the folder that was given", () =>
  onSite(async (page) => {
    await choose(page, "own");
    await pasteOver(page, "code", SUM);
    await drop(page, [written("holed", { "1.in": "100 0\n", "1.out": "7\n", "2.in": "1 2\n" })]);
    await says(page, "Inputs without an answer so far");
    const home = written("answers", CASES);
    await pick(page, "cases", [join(home, "1.out"), join(home, "2.out")]);
    await page.locator("#own-status").getByText("so far").waitFor({ state: "hidden" });
    assert.match((await judge(page)).text, /Accepted/);
  }));

test("a zip's Korean names are read however they are encoded, and a password is named", () =>
  onSite(async (page) => {
    // Python marks any name outside ASCII as UTF-8, so these are put in as bytes afterwards.
    const script = `
import io, sys, zipfile
path, encoding, is_locked = sys.argv[1:]
names = {it.encode(encoding): letter for it, letter in [("입력1.txt", "i"), ("출력1.txt", "o")]}
data = io.BytesIO()
with zipfile.ZipFile(data, "w") as archive:
    for name, letter in names.items():
        archive.writestr(letter * len(name), "1 2" + " " * 12)
        archive.filelist[-1].file_size -= 12 * bool(is_locked)
data = data.getvalue()
for name, letter in names.items():
    data = data.replace(letter.encode() * len(name), name)
open(path, "wb").write(data)`;
    const give = async (encoding, isLocked = "") => {
      const path = join(folder, `${encoding}${isLocked}.zip`);
      execFileSync("python3", ["-c", script, path, encoding, isLocked]);
      await pick(page, "cases", path);
    };
    await choose(page, "own");
    for (const encoding of ["cp949", "utf-8"]) {
      await give(encoding);
      await shows(page, "cases", "1 case");
      await page.locator('[data-part="cases"] .remove').click();
    }
    await give("utf-8", "locked");
    await says(page, "has a password");
  }));

test("answers in CP949 are read, and one without an input is named under the verdict", () =>
  onSite(async (page) => {
    const even = Buffer.from("\xc2\xa6\xbc\xf6", "latin1");
    await choose(page, "own");
    await drop(page, [written("parity", { "1.in": "2\n", "1.out": even, "2.out": even })]);
    await shows(page, "cases", "1 case");
    await pasteOver(page, "code", 'require("fs");\nconsole.log("짝수");\n');
    const { verdict, text } = await judge(page);
    assert.equal(verdict, "accepted");
    assert.match(text, /Left out, for want of .*: parity\/2\.out/);
  }));

test("a mark that rests on a few given cases says so", () =>
  onSite(async (page) => {
    await choose(page, "own");
    await drop(page, [written("few", CASES)]);
    await shows(page, "cases", "2 cases");
    await pasteOver(page, "code", WRONG_SUM);
    await judge(page);
    await finished(page);
    assert.match(await remark(page, "code"), /cases tried pass; this may be chance/);
  }));

test("a case that the browser cannot finish is named, with the limit that it met", () =>
  onSite(async (page) => {
    const sums = { "1.in": "5\n", "1.out": "15\n", "2.in": "100000\n", "2.out": "5000050000\n" };
    const read = 'const n = Number(require("fs").readFileSync(0, "utf8"));\n';
    await choose(page, "own");
    await drop(page, [written("deep", sums)]);
    await shows(page, "cases", "2 cases");
    for (const [rest, cause] of [
      ["const f = (n) => (n ? n + f(n - 1) : 0);\nconsole.log(f(n));", "its recursion went deeper"],
      ["while (n > 5);\nconsole.log(15);", "it was still running after 4 s. It may never end"],
    ]) {
      await pasteOver(page, "code", read + rest);
      const { text } = await judge(page);
      assert.ok(text.includes("Partly judged") && text.includes(`On deep/2.in, ${cause}`), text);
    }
  }));

test("cases that stay from an earlier choice are named under a failure, and can be removed", () =>
  onSite(async (page) => {
    const product = written("product", { "1.in": "5 5\n", "1.out": "25\n" });
    await choose(page, "own");
    await drop(page, [written("sum", CASES)]);
    await shows(page, "cases", "2 cases");
    await pick(page, "cases", [join(product, "1.in"), join(product, "1.out")]);
    await says(page, "still in use: 2.in");
    await reload(page);
    await pasteOver(page, "code", SUM.replace("+", "*"));
    assert.match((await judge(page)).text, /^Wrong answer main.py\s+.*still in use: 2.in/);
    await press(page, "Remove the earlier cases");
    await shows(page, "cases", "1 case");
    assert.equal((await judge(page)).verdict, "accepted");
  }));
