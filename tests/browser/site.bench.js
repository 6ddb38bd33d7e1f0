// Times the site's report on each wrong Python program of `slips`, beside the installed tool's.

import { readdirSync } from "node:fs";

import { browser, gridwalk } from "./harness.js";
import { inProject } from "./host.js";
import { judgeSource, onSite, program } from "./site.js";

async function seconds(action) {
  const start = performance.now();
  await action();
  return (performance.now() - start) / 1000;
}

await onSite(async (page) => {
  await judgeSource(page, "turtle", "print(");
  const all = readdirSync(inProject("tests/programs/slips"), { recursive: true });
  const rows = [];
  for (const name of all.filter((it) => it.endsWith(".py"))) {
    const [problem, path] = [name.split("/")[0], `slips/${name}`];
    const site = await seconds(() => judgeSource(page, problem, program(path)));
    await page.evaluate(() => document.querySelector("#cancel").click());
    const tool = await seconds(() =>
      gridwalk(["judge", problem, inProject(`tests/programs/${path}`)]),
    );
    rows.push({
      name,
      site: site.toFixed(1),
      tool: tool.toFixed(1),
      ratio: (site / tool).toFixed(2),
    });
  }
  console.table(rows.sort((one, other) => one.site - other.site));
});
await browser.close();
