// Line 29 measures the distance to the left wall from y instead of x.
const rows = require("fs").readFileSync(0, "utf8").trim().split("\n");
const L = parseInt(rows[0]);
const orders = rows.slice(2).map((r) => r.trim().split(" "));
orders.push(["900000000", "L"]);

const names = ["right", "up", "left", "down"];
const past = [];
let [x, y, idx, time] = [0, 0, 0, 0];

for (const [text, side] of orders) {
  const t = parseInt(text);
  const sameRow = past.filter((s) => s.minY <= y && y <= s.maxY);
  const sameCol = past.filter((s) => s.minX <= x && x <= s.maxX);
  const seg = { minX: x, maxX: x, minY: y, maxY: y };
  let wall, gaps;
  switch (names[idx]) {
    case "right":
      wall = L - x + 1;
      gaps = sameRow.map((s) => s.minX - x);
      seg.maxX = x += t;
      break;
    case "up":
      wall = L - y + 1;
      gaps = sameCol.map((s) => s.minY - y);
      seg.maxY = y += t;
      break;
    case "left":
      wall = L + y + 1;
      gaps = sameRow.map((s) => x - s.maxX);
      seg.minX = x -= t;
      break;
    default:
      wall = L + y + 1;
      gaps = sameCol.map((s) => y - s.maxY);
      seg.minY = y -= t;
  }
  const end = Math.min(wall, ...gaps.filter((g) => g > 0));
  time += Math.min(end, t);
  if (end <= t) break;
  past.push(seg);
  idx = (idx + (side === "L" ? 1 : 3)) % 4;
}
console.log(time);
