// The page's one door to Python.

import { type ReadonlySignal, signal } from "@preact/signals";
import { filesOf, type ListName } from "../platform/build";
import { keepEssentials } from "../platform/offline";
import { loadPayload } from "../platform/payloads";
import type { Args, Exact, Operation, Result } from "./operations";
import { Session } from "./session";

export type Status =
  | { state: "idle" }
  | { state: "loading"; fraction: number; note: string }
  | { state: "ready" }
  | { state: "failed"; message: string };

export type Progress<T> = { note?: string; fraction?: number; best?: T };

export type CallOptions<T> = {
  signal?: AbortSignal | undefined;
  /** Given all that is known so far, so `best` stays until there is a better one. */
  onProgress?: ((progress: Progress<T>) => void) | undefined;
  /** Becomes the operation's `content`, as bytes. */
  content?: Uint8Array | undefined;
};

/** Python's answer to bad input. The message is fit to show, and trying again will not help. */
export class Refusal extends Error {
  override name = "Refusal";
}

type Reply<T> = { progress: Progress<T> } | { result: T } | { refused: string } | { missing: string };
type Supplier = (name: string) => Promise<Uint8Array>;

const FETCHING = "Fetching word data";
const SLOW_MS = 200;
const LULL_MS = 400;

const status = signal<Status>({ state: "idle" });
const suppliers = new Map<string, Supplier>();
let session: Session | undefined;
let lastJob = 0;
let callsUnderWay = 0;

function running(): Session {
  if (session) return session;
  session = new Session({
    onLoading(fraction, note) {
      status.value = { state: "loading", fraction, note };
    },
    onEnd({ message }) {
      session = undefined;
      status.value = { state: "failed", message };
    },
  });
  const started = session;
  status.value = { state: "loading", fraction: 0, note: "Loading Python" };
  started.ready.then(
    () => {
      status.value = { state: "ready" };
      saveIfIdle();
    },
    () => {}, // onEnd has reported it
  );
  return started;
}

/** After a pause, so that the answer is drawn first, and a call that follows from it has the network to itself. */
function saveIfIdle(): void {
  setTimeout(() => callsUnderWay === 0 && status.peek().state === "ready" && keepEssentials(), LULL_MS);
}

function loadFile(name: string): Promise<Uint8Array> {
  const longestFirst = [...suppliers].sort(([one], [other]) => other.length - one.length);
  const [, supplier = loadPayload] = longestFirst.find(([prefix]) => name.startsWith(prefix)) ?? [];
  return supplier(name);
}

/** The page asks for one slice at a time, so calls take turns, and stopping one is just not asking again. */
async function run<T>(operation: string, args: object, { signal, onProgress, content }: CallOptions<T>): Promise<T> {
  const worker = running();
  const job = ++lastJob;
  const provided = new Set<string>();
  let known: Progress<T> = {};

  const tell = (news: Progress<T>) => {
    known = { ...known, ...news };
    if (!signal?.aborted) onProgress?.(known);
  };
  const beginWith = async (files: string[]) => {
    const slow = setTimeout(() => tell({ note: FETCHING }), SLOW_MS);
    for (const name of files) provided.add(name);
    await Promise.all(files.map((name) => worker.provide(name, loadFile))).finally(() => clearTimeout(slow));
    if (known.note === FETCHING) tell({ note: undefined });
    await worker.ask((python) => python.begin(job, operation, JSON.stringify(args), content));
  };

  try {
    await beginWith(filesOf((args as { list?: ListName }).list));
    for (;;) {
      signal?.throwIfAborted();
      const reply: Reply<T> = JSON.parse(await worker.ask((python) => python.advance(job)));
      if ("result" in reply) return reply.result;
      if ("refused" in reply) throw new Refusal(reply.refused);
      if ("progress" in reply) {
        if (Object.keys(reply.progress).length > 0) tell(reply.progress);
      } else if (provided.has(reply.missing)) throw new Error(`Abecedary could not read ${reply.missing}.`);
      else await beginWith([reply.missing]);
    }
  } finally {
    worker.ask((python) => python.drop(job)).catch(() => {}); // a crashed worker has no jobs left
  }
}

export const python = {
  status: status as ReadonlySignal<Status>,

  /** Begins loading Python, and the list that will be wanted first, unless that has been tried already. */
  start(list?: ListName): void {
    if (status.peek().state !== "idle") return;
    // A call that needs a file which failed here will try again, and report it.
    for (const name of filesOf(list))
      running()
        .provide(name, loadFile)
        .catch(() => {});
    running();
  },

  /** Loads Python afresh after a failure. */
  retry(): void {
    running();
  },

  /** Runs an operation such as "abecedarian.find", starting Python if need be. An abort rejects at once. */
  call<Op extends Operation, Given extends Args<Op>>(
    operation: Op,
    args: Exact<Given, Op>,
    options: CallOptions<Result<Op>> = {},
  ): Promise<Result<Op>> {
    const { signal } = options;
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const abort = () => reject(signal?.reason);
      signal?.addEventListener("abort", abort);
      callsUnderWay += 1;
      run(operation, args, options)
        .then(resolve, reject)
        .finally(() => {
          signal?.removeEventListener("abort", abort);
          callsUnderWay -= 1;
          saveIfIdle();
        });
    });
  },

  /** Says where data files whose names start with `prefix` come from. Each is asked for once, so it must not change. */
  supply(prefix: string, supplier: Supplier): void {
    suppliers.set(prefix, supplier);
  },
};

Object.assign(globalThis, { python }); // for the browser's console, the tests and the benchmarks
