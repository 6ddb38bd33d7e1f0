// A sandbox's side of the conversation with the page.

import type { Order } from "../engine/protocol.ts";
import type { Outcome } from "./sandbox.ts";

/** Through these a program could change the stored site, or start a worker that has no policy. */
const POWERS = ["BroadcastChannel", "Worker", "caches", "indexedDB", "navigator"];

const post = postMessage.bind(self) as (message: Outcome | "ready") => void;

/** Deletes globals, which a browser keeps both on the global object and on its prototypes. */
export function removeGlobals(isUnwanted: (name: string) => boolean): void {
  let holder: object = globalThis;
  for (; holder !== Object.prototype; holder = Object.getPrototypeOf(holder) as object) {
    for (const name of Object.getOwnPropertyNames(holder).filter(isUnwanted)) {
      Reflect.deleteProperty(holder, name);
    }
  }
}

export function serve(run: (order: Order) => Outcome | Promise<Outcome>): void {
  addEventListener("message", ({ data }: MessageEvent<Order>) => {
    void Promise.resolve(run(data)).then(post);
  });
  removeGlobals((name) => POWERS.includes(name));
  post("ready");
}
