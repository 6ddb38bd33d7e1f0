// Run-time support for an instrumented program. See ../../trace/log.rs for the format.
// It follows the program, so its state must be in functions, which are hoisted.
/* exported gw_see, gw_load */

/** @returns {{ fuel: number, seen: number[], forced?: number[], last?: number[], fs: typeof import("fs") }} */
function gw_state() {
  const holder = /** @type {any} */ (gw_state);
  return (holder.state ??= { fuel: 2000000, seen: [], fs: require("fs") });
}

/** The site, the time and the value of the event that the attachment forces, if there is one. */
function gw_read_order() {
  const state = gw_state();
  if (!state.fs.existsSync("gridwalk-attachment")) return [];
  const [fuel, ...order] = state.fs.readFileSync("gridwalk-attachment", "utf8").trim().split("\n");
  state.fuel = Number(fuel);
  return order.map(Number);
}

function gw_tick() {
  if (--gw_state().fuel < 0) throw new Error("out of fuel");
  return true;
}

/** @param {any} value */
function gw_show(value) {
  if (typeof value === "boolean") return `b${+value}`;
  if (typeof value === "number" || typeof value === "bigint") return `i${value}`;
  if (typeof value === "string")
    return `t${value.slice(0, 10).replace(/\n/g, "\0").replace(/\r/g, "")}`;
  if (value?.length === 2 && typeof value[0] === "number") return `p${value[0]} ${value[1]}`;
  const size = value?.length ?? value?.size;
  return typeof size === "number" ? `n${size}` : value ? "?" : "b0";
}

/**
 * @template T
 * @param {number} site
 * @param {T} value
 */
function gw_see(site, value) {
  const state = gw_state();
  const { seen, fs, last } = state;
  const gap = last ? Math.round(1e6 * (globalThis.performance.now() - last[1])) : 0;
  if (last && gap > 20000) fs.writeSync(2, `\n@gw-slow ${last[0]} ${seen[last[0]]} ${gap}\n`);
  const forced = (state.forced ??= gw_read_order());
  gw_tick();
  const time = (seen[site] = (seen[site] ?? 0) + 1);
  if (site === forced[0] && time === forced[1]) return /** @type {T} */ (forced[2]);
  if (forced[0] >= 0) return value;
  if (time <= 1500) fs.writeSync(2, `\n@gw ${site} ${gw_show(value)}\n`);
  if (forced.length) state.last = [site, globalThis.performance.now()];
  return value;
}

function gw_load() {
  const text = gw_state().fs.readFileSync("gridwalk-attachment", "utf8");
  gw_state().fuel = parseInt(text);
  const source = text.slice(text.indexOf("\n") + 1).replace(/^#!/, "//");
  const main = new Function("require", "module", "__dirname", "gw_tick", source);
  main(require, module, __dirname, gw_tick);
}
