const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const dx = [0, 1, 0, -1];
const dy = [1, 0, -1, 0];

for (const program of lines.slice(1)) {
  let [x, y, way] = [0, 0, 0];
  let [left, right, bottom, top] = [0, 0, 0, 0];
  for (const letter of program) {
    if (letter === "R") way = (way + 1) % 4;
    if (letter === "L") way = (way + 3) % 4;
    const pace = letter === "F" ? 1 : letter === "B" ? -1 : 0;
    x += pace * dx[way];
    y += pace * dy[way];
    left = Math.min(left, x);
    right = Math.max(right, x);
    bottom = Math.min(0, y);
    top = Math.max(top, y);
  }
  console.log((right - left) * (top - bottom));
}
