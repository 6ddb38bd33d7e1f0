// Line 13 fills the apple table with one shared row, and line 33 lets a left turn make the heading negative.
const readline = require("readline");

const words = [];
readline
  .createInterface({ input: process.stdin })
  .on("line", (line) => words.push(...line.trim().split(/\s+/)))
  .on("close", () => console.log(solution()));

function solution() {
  let p = 0;
  const N = Number(words[p++]);
  const apple = new Array(N).fill(new Array(N).fill(false));
  const K = Number(words[p++]);
  for (let i = 0; i < K; i++, p += 2) apple[words[p] - 1][words[p + 1] - 1] = true;
  const L = Number(words[p++]);
  const info = {};
  for (let i = 0; i < L; i++, p += 2) info[words[p]] = words[p + 1];

  const moves = [{ y: 0, x: 1 }, { y: 1, x: 0 }, { y: 0, x: -1 }, { y: -1, x: 0 }];
  const body = [{ y: 0, x: 0 }];
  let d = 0;
  let count = 0;
  while (++count) {
    const y = body[0].y + moves[d].y;
    const x = body[0].x + moves[d].x;
    if (y < 0 || y >= N || x < 0 || x >= N) break;
    if (body.some((b) => b.y === y && b.x === x)) break;
    body.unshift({ y, x });
    if (apple[y][x]) apple[y][x] = false;
    else body.pop();
    if (info[count] === "D") d = (d + 1) % 4;
    else if (info[count] === "L") d = (d - 1) % 4;
  }
  return count;
}
