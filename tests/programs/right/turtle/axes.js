// Keeps one trail per axis; the heading picks the axis and the sign.
function area(program) {
  const trails = [[0], [0]];
  let heading = 0;
  for (const letter of program) {
    if (letter === "L") {
      heading = (heading + 3) % 4;
    } else if (letter === "R") {
      heading = (heading + 1) % 4;
    } else {
      const trail = trails[heading % 2];
      const forwards = heading < 2 ? 1 : -1;
      const step = letter === "F" ? forwards : -forwards;
      trail.push(trail[trail.length - 1] + step);
    }
  }
  const sides = trails.map((trail) => Math.max(...trail) - Math.min(...trail));
  return sides[0] * sides[1];
}

const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
const programs = words.slice(1, 1 + Number(words[0]));
console.log(programs.map(area).join("\n"));
