const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
const next = () => words.shift();

const n = Number(next());
const apples = new Set();
for (let k = Number(next()); k > 0; k--) apples.add(`${next()} ${next()}`);
const turns = new Map();
for (let l = Number(next()); l > 0; l--) turns.set(Number(next()), next());

const down = [0, 1, 0, -1];
const across = [1, 0, -1, 0];
const body = ["1 1"];
let [row, col, way, time] = [1, 1, 0, 0];
while (true) {
  time += 1;
  row += down[way];
  col += across[way];
  const cell = `${row} ${col}`;
  if (row < 1 || row > n || col < 1 || col > n || body.includes(cell)) {
    break;
  }
  body.push(cell);
  if (!apples.has(cell)) {
    body.shift();
  }
  if (turns.has(time)) {
    way = (way + (turns.get(time) === "D" ? 1 : 3)) % 4;
  }
}
console.log(time);
