/** What a maker is writing. Its options are in the address; its words never are, but outlast a look elsewhere. */
import { signal } from "@preact/signals";
import { DEFAULT_LIVES, MOST_PUZZLE_LIVES } from "#generated/limits.json";
import { LANGS } from "../../lists/catalogue";
import { listChoice } from "../../lists/choice";
import type { Result } from "../../python/operations";
import { choiceParam, flagParam, numberParam } from "../../routes";

export type Entry = Result<"class_sets.read">["puzzles"][number];

export interface Draft {
  isSet: boolean;
  /** The rows of a class set, or the one word. */
  entries: readonly Entry[];
  lang: string;
  lives: number;
  helped: boolean;
}

export const BLANK: Entry = { answer: "", clue: "" };

const one = signal(BLANK);
const rows = signal<readonly Entry[]>([]);
/** The rows before each change that was not typed, such as a removal. */
const earlierRows = signal<(readonly Entry[])[]>([]);

/** The one word for which a link was asked. It is shown only while the fields still say the same. */
export const submitted = signal<Entry | undefined>(undefined);

export function currentDraft(): Draft {
  const isSet = flagParam("set");
  return {
    isSet,
    entries: isSet ? rows.value : [one.value],
    lang: choiceParam("lang", [listChoice.value.lang, ...LANGS]),
    lives: numberParam("lives", DEFAULT_LIVES, 1, MOST_PUZZLE_LIVES),
    helped: !flagParam("unaided"),
  };
}

export function editOne(change: Partial<Entry>): void {
  one.value = { ...one.value, ...change };
}

export function editRow(place: number, change: Partial<Entry>): void {
  rows.value = rows.value.map((row, at) => (at === place ? { ...row, ...change } : row));
  earlierRows.value = []; // or Undo would take the typing with it
}

export function replaceRows(entries: readonly Entry[]): void {
  if (rows.value.length > 0) earlierRows.value = [...earlierRows.value, rows.value];
  rows.value = entries;
}

export function canUndo(): boolean {
  return earlierRows.value.length > 0;
}

export function undo(): void {
  rows.value = earlierRows.value.at(-1) ?? rows.value;
  earlierRows.value = earlierRows.value.slice(0, -1);
}
