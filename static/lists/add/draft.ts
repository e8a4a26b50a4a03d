/** The list that is being added. It outlives its screen, so that a look at another loses nothing. */

import { signal } from "@preact/signals";
import { mostBytes } from "#generated/lists.json";
import type { Args } from "../../python/operations";
import { listChoice } from "../choice";
import { suggestedName } from "../names";
import { readOwnLists } from "../ownLists";

/** The options of `reading.read`. What is undefined is worked out. */
export type ReadOptions = Omit<Args<"reading.read">, "file_name"> & { lang: string };

export interface Draft {
  content: Uint8Array;
  /** Absent for pasted words. */
  fileName?: string;
  name: string;
  options: ReadOptions;
  corrected?: boolean;
}

export const draft = signal<Draft | undefined>(undefined);
export const pasted = signal("");
/** Why the last file did not reach Python. */
export const fileFault = signal<string | undefined>(undefined);

let latest: object | undefined;

export async function takeFiles(files: readonly File[]): Promise<void> {
  const [file] = files;
  if (!file) return;
  if (files.length > 1) return refuse("Add one file at a time.");
  latest = file;
  // One byte over the limit is all that Python needs to refuse it.
  const bytes = await file
    .slice(0, mostBytes + 1)
    .arrayBuffer()
    .catch(() => undefined);
  await readOwnLists();
  if (latest !== file) return;
  if (bytes) begin(new Uint8Array(bytes), file.name);
  else refuse(`“${file.name}” could not be read. If it is a folder, choose a file inside it.`);
}

export function takePasted(): void {
  latest = undefined;
  begin(new TextEncoder().encode(pasted.value));
}

export function correct(change: Partial<ReadOptions>): void {
  if (!draft.value) return;
  // A column belongs to the layout that it was chosen in.
  const options = { ...draft.value.options, ...("layout" in change && { column: undefined }), ...change };
  draft.value = { ...draft.value, options, corrected: true };
}

function begin(content: Uint8Array, fileName?: string): void {
  fileFault.value = undefined;
  draft.value = { content, fileName, name: suggestedName(fileName), options: { lang: listChoice.peek().lang } };
}

function refuse(fault: string): void {
  draft.value = undefined;
  fileFault.value = fault;
}
