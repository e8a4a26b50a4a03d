import { build, type Payload } from "./build";
import { watchdog } from "./watchdog";

export type Bytes = Uint8Array<ArrayBuffer>;
type OnBytes = (count: number) => void;

const STALL_SECONDS = 30;

export function payloadNamed(name: string): Payload {
  const payload = build.payloads[name];
  if (!payload) throw new Error(`This copy of Abecedary has no ${name}.`);
  return payload;
}

/** A payload's content, inflated. */
export async function loadPayload(name: string, onBytes: OnBytes = () => {}): Promise<Bytes> {
  const payload = payloadNamed(name);
  const stalled = new AbortController();
  const dog = watchdog(STALL_SECONDS, () => stalled.abort());
  try {
    const response = await fetch(payload.path, { signal: stalled.signal });
    const counter = new TransformStream<Bytes, BufferSource>({
      transform(chunk, next) {
        dog.feed();
        onBytes(chunk.length);
        next.enqueue(chunk);
      },
    });
    const inflated = response.body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(inflated).arrayBuffer());
  } catch (cause) {
    throw new Error("A download failed. Check your connection and try again.", { cause });
  } finally {
    dog.stop();
  }
}
