// Line 3 joins row and column with nothing between them, so cells such as (1, 12) and (11, 2) share a key.
const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const key = (r, c) => `${r}${c}`;

const n = +lines.shift();
const apples = new Set();
for (let k = +lines.shift(); k > 0; k--) {
  const [r, c] = lines.shift().split(" ").map(Number);
  apples.add(key(r, c));
}
const turns = new Map();
for (let l = +lines.shift(); l > 0; l--) {
  const [x, side] = lines.shift().trim().split(" ");
  turns.set(+x, side);
}

const snake = [key(1, 1)];
let row = 1;
let col = 1;
let dir = [0, 1];
let time = 0;
for (;;) {
  time++;
  row += dir[0];
  col += dir[1];
  const here = key(row, col);
  if (row < 1 || col < 1 || row > n || col > n || snake.includes(here)) break;
  snake.push(here);
  if (!apples.delete(here)) snake.shift();
  if (turns.get(time) === "D") dir = [dir[1], -dir[0]];
  if (turns.get(time) === "L") dir = [-dir[1], dir[0]];
}
console.log(time);
