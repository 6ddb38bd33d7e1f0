// Runs JavaScript programs that were written for Node.

import { removeGlobals, serve } from "../serve.ts";
import { Execution } from "./execution.ts";
import { guardAllocations } from "./heap.ts";

/**
 * What a browser shares with Node. Any other global must go: a program that assigns to an
 * undeclared `name` or `location` means a variable of its own.
 */
const SHARED = new RegExp(
  `^(${[
    ".*(Array|Error)|(Weak)?(Map|Set|Ref)|(de|en)codeURI.*|is(Finite|NaN)|parse(Float|Int)",
    "ArrayBuffer|Atomics|BigInt|Boolean|DataView|Date|Function|Intl|Iterator|JSON|Math|Number",
    "Object|Promise|Proxy|Reflect|RegExp|String|Symbol|Text(De|En)coder|URL|WebAssembly",
    "atob|btoa|(un)?escape|eval|globalThis|performance|queueMicrotask|structuredClone",
  ].join("|")})$`,
);

let current: Execution | undefined;

addEventListener("error", (event) => {
  event.preventDefault();
  current?.crash(event.error, event.lineno);
});
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  current?.crash(event.reason);
});
guardAllocations((cells) => current?.allocate(cells));

serve(() => async (order) => {
  const before = Object.getOwnPropertyDescriptors(globalThis);
  const reply = await (current = new Execution(order)).run();
  current = undefined;
  removeOwnGlobals(before);
  return { reply, isSpoiled: false };
});
removeGlobals((name) => !SHARED.test(name));

function removeOwnGlobals(before: PropertyDescriptorMap): void {
  Object.defineProperties(globalThis, before);
  for (const name of Object.keys(globalThis)) {
    if (!Object.hasOwn(before, name)) Reflect.deleteProperty(globalThis, name);
  }
}
