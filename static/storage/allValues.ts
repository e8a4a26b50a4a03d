/** Every value that `stored` keeps, all at once and whatever its schema. */
import { unsaved } from "./local";

/** Parsed JSON, by its key in localStorage. */
export type Values = Record<string, unknown>;

export const KEY_PREFIX = "abecedary.";

/** With those that are only in memory because storage is blocked or full. */
export function readAll(): Values {
  const texts = [...attempt(() => Object.entries<string>(localStorage)), ...unsaved.peek()];
  const ours = texts.filter(([key]) => key.startsWith(KEY_PREFIX));
  return Object.fromEntries(ours.flatMap(([key, text]) => attempt(() => [[key, JSON.parse(text)]])));
}

/** If storage refuses any, it writes none and throws. */
export function writeAll(values: Values): void {
  const before = Object.keys(values).map((key) => [key, localStorage.getItem(key)] as const);
  try {
    for (const [key, value] of Object.entries(values)) localStorage.setItem(key, JSON.stringify(value));
  } catch (error) {
    for (const [key] of before) localStorage.removeItem(key);
    for (const [key, text] of before) if (text !== null) localStorage.setItem(key, text);
    throw error;
  }
  unsaved.value = new Map([...unsaved.peek()].filter(([key]) => !(key in values)));
  // The browser tells only the other tabs.
  dispatchEvent(new StorageEvent("storage"));
}

function attempt<T>(read: () => T[]): T[] {
  try {
    return read();
  } catch {
    return [];
  }
}
