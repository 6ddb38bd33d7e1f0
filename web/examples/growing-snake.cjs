const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const reach = Number(lines[0]);
const orders = lines.slice(2).map((line) => line.split(" "));
orders.push([3 * reach, "L"]);

let [x, y, dx, dy, time] = [0, 0, 1, 0, 0];
const legs = [];
for (const [text, turn] of orders) {
  const length = Number(text);
  let crash = reach + 1 - (x * dx + y * dy);
  for (const [x1, y1, x2, y2] of legs) {
    let gap = 0;
    if (dx !== 0 && y1 < y && y <= y2) {
      gap = Math.min((x1 - x) * dx, (x2 - x) * dx);
    } else if (dy !== 0 && x1 <= x && x <= x2) {
      gap = Math.min((y1 - y) * dy, (y2 - y) * dy);
    }
    if (gap > 0) crash = Math.min(crash, gap);
  }
  if (crash <= length) {
    time += crash;
    break;
  }
  const [nx, ny] = [x + dx * length, y + dy * length];
  legs.push([Math.min(x, nx), Math.min(y, ny), Math.max(x, nx), Math.max(y, ny)]);
  [x, y, time] = [nx, ny, time + length];
  [dx, dy] = turn === "L" ? [-dy, dx] : [dy, -dx];
}
console.log(time);
