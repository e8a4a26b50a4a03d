// Fetching payloads and keeping them in the browser's cache. The page and the service worker share this.
import type { Payload } from "./build";
import { watchdog } from "./watchdog";

export type Bytes = Uint8Array<ArrayBuffer>;
export type OnArrival = (bytesSoFar: number) => void;

const STALL_SECONDS = 30;

/** The page and the service worker are in the same folder. Two copies of the site may share an origin. */
export async function openStore(): Promise<Cache> {
  return caches.open(`abecedary-payloads ${new URL(".", location.href).pathname}`);
}

/** Gzip ends in a checksum, so this rejects a cut file, an altered one, and an error page sent in its place. */
export async function inflate(response: Response, onChunk: (chunk: Bytes) => void = () => {}): Promise<Bytes> {
  if (!response.ok || !response.body) throw new Error(`HTTP status ${response.status}`);
  const watched = new TransformStream<Bytes, BufferSource>({
    transform(chunk, next) {
      onChunk(chunk);
      next.enqueue(chunk);
    },
  });
  const inflated = response.body.pipeThrough(watched).pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(inflated).arrayBuffer());
}

/** A payload from the server, inflated and as it was sent. It may be as slow as it likes, but it may not stall. */
export async function download(
  { path, size }: Payload,
  cache: RequestCache,
  onArrival?: OnArrival,
): Promise<{ content: Bytes; gzipped: Response }> {
  const stalled = new AbortController();
  const stall = watchdog(STALL_SECONDS, () => stalled.abort());
  const chunks: Bytes[] = [];
  let arrived = 0;
  try {
    const content = await inflate(await fetch(path, { cache, signal: stalled.signal }), (chunk) => {
      stall.reset();
      chunks.push(chunk);
      arrived += chunk.length;
      onArrival?.(arrived);
    });
    if (arrived !== size) throw new Error(`${arrived} bytes of ${size}`);
    return { content, gzipped: new Response(new Blob(chunks)) };
  } finally {
    stall.stop();
  }
}
