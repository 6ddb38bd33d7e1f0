// A sandbox's side of the conversation with the page.

import type { Order } from "../engine/protocol.ts";
import type { Supplies } from "./runtime.ts";
import type { Failure, Outcome } from "./sandbox.ts";

/** Through these a program could change the stored site, or start a worker that has no policy. */
const POWERS = ["BroadcastChannel", "Worker", "caches", "indexedDB", "navigator"];

const post = postMessage.bind(self) as (message: Outcome | Failure | "ready") => void;

/** Deletes globals, which a browser keeps both on the global object and on its prototypes. */
export function removeGlobals(isUnwanted: (name: string) => boolean): void {
  let holder: object = globalThis;
  for (; holder !== Object.prototype; holder = Object.getPrototypeOf(holder) as object) {
    for (const name of Object.getOwnPropertyNames(holder).filter(isUnwanted)) {
      Reflect.deleteProperty(holder, name);
    }
  }
}

type Runner = (order: Order) => Outcome | Promise<Outcome>;

/** `load` is given the first message, and the runner that it makes is given every later one. */
export function serve(load: (supplies: Supplies) => Runner | Promise<Runner>): void {
  const listen = addEventListener.bind(self, "message");
  const start = async (supplies: Supplies) => {
    const run = await load(supplies);
    listen((event) => {
      const outcome = new Promise<Outcome>((resolve) =>
        resolve(run((event as MessageEvent<Order>).data)),
      );
      outcome.then(post, (error: unknown) => post({ failure: String(error) }));
    });
    removeGlobals((name) => POWERS.includes(name));
    post("ready");
  };
  const report = reportError.bind(self);
  listen((event) => void start((event as MessageEvent<Supplies>).data).catch(report), {
    once: true,
  });
}
