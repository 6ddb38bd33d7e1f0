// Judges one submission, away from the page's thread. The page runs the programs for it.

import { Instance } from "../engine/instance.ts";
import type { Call } from "../engine/protocol.ts";
import type { Brief, News } from "./session.ts";

const tell = (news: News) => postMessage(news);
const next = <T>() =>
  new Promise<T>((resolve) => (onmessage = (event: MessageEvent<T>) => resolve(event.data)));

async function answer(call: Call): Promise<unknown> {
  tell(call);
  return call.type === "run" ? next() : null;
}

next<Brief>()
  .then(({ module, context, submission }) =>
    new Instance(module).judge(context, submission, answer),
  )
  .then((body) => tell({ type: "done", body }), reportError);
