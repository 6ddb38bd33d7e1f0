// Line 5 sorts the coordinates as text instead of as numbers.
const input = require("fs").readFileSync(0, "utf8").trim().split("\n");

function span(list) {
  list.sort();
  return Math.abs(list[list.length - 1] - list[0]);
}

const dirs = [[0, 1], [1, 0], [0, -1], [-1, 0]];
for (let i = 1; i <= Number(input[0]); i++) {
  let x = 0;
  let y = 0;
  let d = 0;
  const xs = [0];
  const ys = [0];
  for (const c of input[i].trim()) {
    if (c === "L") d = (d + 3) % 4;
    else if (c === "R") d = (d + 1) % 4;
    else {
      const k = c === "F" ? 1 : -1;
      x += dirs[d][0] * k;
      y += dirs[d][1] * k;
      xs.push(x);
      ys.push(y);
    }
  }
  console.log(span(xs) * span(ys));
}
