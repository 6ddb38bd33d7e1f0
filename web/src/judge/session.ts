// One judging, as the page sees it: it passes runs between the judge's worker and a sandbox.

import type { Engine } from "../engine/engine.ts";
import type {
  Assessment,
  Call,
  Context,
  Language,
  Progress,
  Submission,
} from "../engine/protocol.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";

export interface Brief {
  module: WebAssembly.Module;
  context: Context;
  submission: Submission;
}

export type News = Call | { type: "done"; body: Assessment };

export interface Session {
  sandboxes: Record<Language, Sandbox>;
  signal: AbortSignal;
  onProgress: (progress: Progress) => void;
  /** The first counterexample is ready, as HTML. */
  onPreview: (html: string) => void;
  /** The report is ready, all but the search for a fix. */
  onInterim: (assessment: Assessment) => void;
}

export async function judge(
  { module, context }: Engine,
  submission: Submission,
  { sandboxes, signal, onProgress, onPreview, onInterim }: Session,
): Promise<Assessment> {
  signal.throwIfAborted();
  const worker = new Worker(new URL("judge.js", import.meta.url), { type: "module" });
  try {
    return await new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason as Error));
      worker.onerror = (event) => reject(new Error(event.message));
      worker.onmessage = ({ data }: MessageEvent<News>) => {
        if (signal.aborted) return;
        if (data.type === "done") resolve(data.body);
        else if (data.type === "progress") onProgress(data.body);
        else if (data.type === "preview") onPreview(data.body);
        else if (data.type === "interim") onInterim(data.body);
        else {
          const reply = sandboxes[data.body.language].run(data.body, signal);
          reply.then((it) => worker.postMessage(it), reject);
        }
      };
      worker.postMessage({ module, context, submission } satisfies Brief);
    });
  } finally {
    worker.terminate();
  }
}
