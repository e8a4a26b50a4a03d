/** A person's own lists, kept in IndexedDB. What it refuses stays in memory for this visit. */

import { computed, signal } from "@preact/signals";
import { createStore, delMany, get, getMany, keys, setMany, type UseStore, update } from "idb-keyval";
import * as v from "valibot";
import { askToKeep } from "../storage/local";
import { soundItems } from "../storage/schema";
import { LANGS } from "./catalogue";

export const ownListSchema = v.looseObject({
  /** Never used twice, since Python keeps the words of an id for as long as it runs. */
  id: v.string(),
  name: v.string(),
  lang: v.picklist(LANGS),
  count: v.number(),
  /** In milliseconds since 1970. */
  added: v.number(),
});

export type OwnList = v.InferOutput<typeof ownListSchema>;

// Each list is two values, so that the lists can be shown without reading any words.
const connect = () => createStore("abecedary.lists.v1", "lists");
let connection = connect();
const ABOUT = "about/";
const WORDS = "words/";
/** A browser can leave a request unanswered for ever, as when another tab holds the database. */
const PATIENCE_MS = 15_000;

const saved = signal<readonly OwnList[]>([]);
const unsaved = signal<readonly { list: OwnList; words: string }[]>([]);

/** Newest first. It is empty until `readOwnLists` has run. */
export const ownLists = computed(() =>
  [...saved.value.filter((list) => isSaved(list)), ...unsaved.value.map(({ list }) => list)].sort(
    (a, b) => b.added - a.added,
  ),
);

export function isSaved({ id }: OwnList): boolean {
  return !unsaved.value.some(({ list }) => list.id === id);
}

/** Whether the last `readOwnLists` failed, so that storage may hold lists that `ownLists` lacks. */
export const unreadable = signal(false);

export async function readOwnLists(): Promise<void> {
  const read = async (store: UseStore) => {
    const names = (await keys(store)).filter((key) => String(key).startsWith(ABOUT));
    return v.parse(soundItems(ownListSchema), await getMany(names, store));
  };
  const found = await withStore(read).catch(() => undefined);
  unreadable.value = !found;
  if (found) saved.value = found;
}

/** Undefined if the list is not there. It rejects if storage cannot say. */
export async function wordsOf(id: string): Promise<string | undefined> {
  const held = unsaved.peek().find(({ list }) => list.id === id);
  const words = held?.words ?? (await withStore((store) => get(WORDS + id, store)));
  return typeof words === "string" ? words : undefined;
}

/** `words` is in Python's stored form. The list can be used even if storage refuses it. */
export async function addList(about: Pick<OwnList, "name" | "lang" | "count">, words: string): Promise<OwnList> {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const list = { ...about, id, added: Date.now() };
  await keepList(list, words);
  return list;
}

export function keepList(list: OwnList, words: string): Promise<void> {
  unsaved.value = [...unsaved.value, { list, words }];
  askToKeep();
  return saveUnsaved();
}

export async function saveUnsaved(): Promise<void> {
  for (const { list, words } of unsaved.peek()) {
    const values: [string, unknown][] = [
      [ABOUT + list.id, list],
      [WORDS + list.id, words],
    ];
    try {
      await withStore((store) => setMany(values, store));
    } catch {
      continue; // the chooser marks it as not saved
    }
    saved.value = [...without(list, saved.value), list];
    forgetUnsaved(list);
  }
}

export async function renameList(list: OwnList, name: string): Promise<OwnList> {
  const renamed = { ...list, name };
  if (isSaved(list)) {
    // Another tab may have deleted it, and then it stays deleted.
    await withStore((store) => update(ABOUT + list.id, (found) => found && renamed, store));
    await readOwnLists();
  } else {
    unsaved.value = unsaved.value.map((held) => (held.list.id === list.id ? { ...held, list: renamed } : held));
  }
  return renamed;
}

export async function deleteList(list: OwnList): Promise<void> {
  if (isSaved(list)) await withStore((store) => delMany([ABOUT + list.id, WORDS + list.id], store));
  saved.value = without(list, saved.value);
  forgetUnsaved(list);
}

function forgetUnsaved({ id }: OwnList): void {
  unsaved.value = unsaved.value.filter(({ list }) => list.id !== id);
}

function without({ id }: OwnList, lists: readonly OwnList[]): OwnList[] {
  return lists.filter((list) => list.id !== id);
}

/** Safari drops connections without a word, so a failed request is made once more, on a new one. */
function withStore<T>(request: (store: UseStore) => Promise<T>): Promise<T> {
  return inTime(async () => {
    try {
      return await request(connection);
    } catch {
      connection = connect();
      return request(connection);
    }
  }).catch((error) => {
    connection = connect();
    throw error;
  });
}

function inTime<T>(request: () => Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("Storage did not answer.")), PATIENCE_MS);
    request().then(resolve, reject);
  });
}
