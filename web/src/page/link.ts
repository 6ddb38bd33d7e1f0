// An input in a link: `#v1/PROBLEM/DATA`. The data is zlib in base64url, so it has a checksum.

export interface Shared {
  problem: string;
  input: string;
}

const VERSION = 1;
/** Stops a short link from unpacking into all of the memory. */
const MOST_BYTES = 4 << 20;

export async function fragmentOf({ problem, input }: Shared): Promise<string> {
  const packed = new Blob([input]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (it) => String.fromCharCode(it)).join(""));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `#v${VERSION}/${problem}/${data}`;
}

export async function read(
  fragment: string,
  problems: string[],
): Promise<Shared | "damaged" | "newer"> {
  // Punctuation after a link in a sentence is often taken to be part of it.
  const [, version, problem, data] = /^#v(\d+)\/(?:([\w-]+)\/([\w-]+))?/.exec(fragment) ?? [];
  if (Number(version) > VERSION) return "newer";
  if (Number(version) !== VERSION || !problems.includes(problem)) return "damaged";
  try {
    const packed = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = new Blob([Uint8Array.from(packed, (it) => it.charCodeAt(0))]).stream();
    const unpacked = bytes.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limited());
    return { problem, input: await new Response(unpacked).text() };
  } catch {
    return "damaged";
  }
}

/** The address must not go on naming an input that Play no longer holds. */
export function forgetLink(): void {
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
}

function limited(): TransformStream<Uint8Array, Uint8Array> {
  let total = 0;
  return new TransformStream({
    transform(chunk, stream) {
      if ((total += chunk.length) > MOST_BYTES) stream.error(new RangeError());
      else stream.enqueue(chunk);
    },
  });
}
