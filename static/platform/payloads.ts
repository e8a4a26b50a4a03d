// Where a payload comes from: this very file, else the device, else the server.
import { signal } from "@preact/signals";
import { type Payload, payloadNamed } from "./build";
import { type Bytes, download, inflate, type OnArrival, openStore } from "./download";
import { isSingleFile } from "./site";
import { isWithdrawn } from "./updates";

const DAMAGED = "This copy of Abecedary is damaged or incomplete. Download the file again.";
const OFFLINE = "You are offline, and this has not been saved on your device yet. Connect, then retry.";
const WITHDRAWN = "This version of Abecedary has been replaced. Reload to go on.";
const FAILED = "A download failed. Check your connection, then retry.";

/** The addresses of the payloads kept on this device. */
export const saved = signal<ReadonlySet<string>>(new Set());
/** The browser has refused to keep a payload: its storage is blocked or full. */
export const storeRefused = signal(false);

const loading = new Map<string, Promise<Bytes>>();
const watchers = new Map<string, OnArrival>();
const failedBefore = new Set<string>();

/** A payload's content. It fails with a plain message. */
export function loadPayload(name: string, onArrival?: OnArrival): Promise<Bytes> {
  if (onArrival) watchers.set(name, onArrival);
  const content =
    loading.get(name) ??
    (isSingleFile ? fromThisFile(name) : fromSite(name)).finally(() => {
      watchers.get(name)?.(payloadNamed(name).size);
      watchers.delete(name);
      loading.delete(name);
    });
  loading.set(name, content);
  return content;
}

export function isSaved({ path }: Payload): boolean {
  return saved.value.has(new URL(path, location.href).href);
}

export async function checkSaved(): Promise<void> {
  await usingStore(async (store) => {
    saved.value = new Set((await store.keys()).map((request) => request.url));
  });
}

async function fromThisFile(name: string): Promise<Bytes> {
  try {
    const text = atob(document.querySelector(`script[data-payload="${name}"]`)?.textContent ?? "");
    const gzipped = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) gzipped[at] = text.charCodeAt(at);
    return await inflate(new Response(gzipped));
  } catch (cause) {
    throw new Error(DAMAGED, { cause });
  }
}

async function fromSite(name: string): Promise<Bytes> {
  const payload = payloadNamed(name);
  const kept = await usingStore((store) => store.match(payload.path));
  const intact = kept && (await inflate(kept).catch(() => undefined));
  if (intact) return intact;
  try {
    // What failed may be an error page, which the HTTP cache would serve again.
    const cache = failedBefore.has(name) ? "reload" : "default";
    const { content, gzipped } = await download(payload, cache, (bytes) => watchers.get(name)?.(bytes));
    usingStore((store) => store.put(payload.path, gzipped)).then(checkSaved);
    return content;
  } catch (cause) {
    failedBefore.add(name);
    if (!navigator.onLine) throw new Error(OFFLINE, { cause });
    throw new Error((await isWithdrawn(payload)) ? WITHDRAWN : FAILED, { cause });
  }
}

async function usingStore<T>(use: (store: Cache) => Promise<T>): Promise<T | undefined> {
  try {
    return await use(await openStore());
  } catch {
    storeRefused.value = true;
    return undefined;
  }
}
