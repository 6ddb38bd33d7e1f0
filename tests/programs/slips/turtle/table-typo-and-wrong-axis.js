// Line 5 turns right from west to south, and line 26 compares x instead of y with the lowest y.
const [, ...programs] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);

const leftOf = { N: "W", W: "S", S: "E", E: "N" };
const rightOf = { N: "E", E: "S", S: "W", W: "S" };
const stepX = { N: 0, E: 1, S: 0, W: -1 };
const stepY = { N: 1, E: 0, S: -1, W: 0 };

const answers = programs.map((program) => {
  const me = { x: 0, y: 0, head: "N" };
  const box = { x0: 0, x1: 0, y0: 0, y1: 0 };
  program.split("").forEach((op) => {
    if (op === "L") me.head = leftOf[me.head];
    if (op === "R") me.head = rightOf[me.head];
    if (op === "F") {
      me.x += stepX[me.head];
      me.y += stepY[me.head];
    }
    if (op === "B") {
      me.x -= stepX[me.head];
      me.y -= stepY[me.head];
    }
    if (me.x > box.x1) box.x1 = me.x;
    if (me.y > box.y1) box.y1 = me.y;
    if (me.x < box.x0) box.x0 = me.x;
    if (me.x < box.y0) box.y0 = me.y;
  });
  return (box.x1 - box.x0) * (box.y1 - box.y0);
});
console.log(answers.join("\n"));
