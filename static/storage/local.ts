/** Small values kept on the device. Each lives under `abecedary.NAME.vN`, so a release never misreads another's. */

import { type ReadonlySignal, signal } from "@preact/signals";
import * as v from "valibot";

export interface Stored<T> {
  readonly current: ReadonlySignal<T>;
  /** The change is applied to what is stored now, so that two tabs do not undo each other. */
  update(change: (value: T) => T): void;
}

/** What storage refused to take, by key. It lasts for this visit. */
export const unsaved = signal<ReadonlyMap<string, string>>(new Map());

/** A value that fails its schema counts as absent. Loose objects keep the fields that a later release has added. */
export function stored<T>(name: string, version: number, initial: T, schema: v.GenericSchema<unknown, T>): Stored<T> {
  const key = `abecedary.${name}.v${version}`;
  const load = (): T => {
    try {
      const text = unsaved.peek().get(key) ?? localStorage.getItem(key);
      return text === null ? initial : v.parse(schema, JSON.parse(text));
    } catch {
      return initial;
    }
  };
  const current = signal(load());
  addEventListener("storage", (event) => {
    if (event.key === key || event.key === null) current.value = load();
  });
  return {
    current,
    update(change) {
      const value = change(load());
      save(key, JSON.stringify(value));
      current.value = value;
    },
  };
}

function save(key: string, text: string): void {
  const waiting = new Map(unsaved.peek());
  try {
    localStorage.setItem(key, text);
    waiting.delete(key);
  } catch {
    waiting.set(key, text);
  }
  if (waiting.size || unsaved.peek().size) unsaved.value = waiting;
}

let askedToKeep = false;

/**
 * Asks the browser not to clear this site's storage when it is short of room or the site lies unused. Firefox asks the
 * person, so call it only once there is something that they would miss.
 */
export function askToKeep(): void {
  if (askedToKeep) return;
  askedToKeep = true;
  // Pages that are not served securely have no `storage`.
  navigator.storage?.persist?.().catch(() => {});
}

export function retrySaving(): void {
  for (const [key, text] of unsaved.peek()) save(key, text);
}
