/** The game that someone is playing elsewhere, kept on the device since they switch apps after every guess. */
import * as v from "valibot";
import { DEFAULT_LIVES } from "#generated/limits.json";
import { alphabetOf } from "../../lists/catalogue";
import { listChoice } from "../../lists/choice";
import { stored } from "../../storage/local";

const positionSchema = v.object({
  /** One character a place: "_" for a blank, and a space between words. */
  pattern: v.string(),
  missed: v.string(),
  /** For the whole game, so a miss does not change it. */
  lives: v.pipe(v.number(), v.integer()),
  /** Whether the board is being set up, as against played. */
  editing: v.boolean(),
  /** A letter called in place of the suggested one. */
  calling: v.optional(v.string()),
});

export type Position = v.InferOutput<typeof positionSchema>;

export const BLANK = "_";
export const NEW_GAME: Position = { pattern: BLANK.repeat(5), missed: "", lives: DEFAULT_LIVES, editing: true };
const UNDO_DEPTH = 100;

/** The positions so far; the last is the present one. */
const history = stored<Position[]>("help", 1, [], v.array(positionSchema));

/** A game in another alphabet has letters that no key could take back, so it waits for its language to return. */
function lastOf(past: Position[]): Position {
  const last = past.at(-1) ?? NEW_GAME;
  const letters = (last.pattern + last.missed + (last.calling ?? "")).match(/\p{Ll}/gu) ?? [];
  return letters.every((letter) => alphabetOf(listChoice.value.lang).includes(letter)) ? last : NEW_GAME;
}

export function position(): Position {
  return lastOf(history.current.value);
}

export function canUndo(): boolean {
  return history.current.value.length > 0;
}

export function change(changes: Partial<Position>): void {
  history.update((past) => [...past.slice(-UNDO_DEPTH), { ...lastOf(past), calling: undefined, ...changes }]);
}

export function undo(): void {
  history.update((past) => past.slice(0, -1));
}

export function livesLeft({ lives, missed }: Position): number {
  return Math.max(0, lives - missed.length);
}

export function withLetter(pattern: string, places: readonly number[], letter: string): string {
  return [...pattern].map((shown, place) => (places.includes(place) ? letter : shown)).join("");
}
