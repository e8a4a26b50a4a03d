/** How a round went, in words and in emoji. */
import { count } from "../../ui/text";
import type { Puzzle } from "./puzzle";
import { guessesOf, isHit, isWord, missesIn, type Round } from "./round";

/** A hit, and a balloon let go. They differ in shape as well as colour. */
export const HIT = "🟩";
export const MISS = "🎈";
const HINT = "💡";
const WHOLE_WORD = "💬";

/** Each guess in turn, without its letters. */
export function emojiOf(puzzle: Puzzle, round: Round): string {
  const kindOf = (guess: string) => (isWord(guess) ? WHOLE_WORD : round.hints.includes(guess) ? HINT : "");
  return guessesOf(round)
    .map((guess) => kindOf(guess) + (isHit(puzzle, guess) ? HIT : MISS))
    .join("");
}

/** Of a round that has ended: "Won with 2 misses, 1 hint". */
export function scoreOf(puzzle: Puzzle, round: Round): string {
  const missed = missesIn(puzzle, round).length;
  const misses = missed ? count(missed, "miss", "misses") : "no misses";
  const hints = count(round.hints.length, "hint");
  if (round.won) return round.hints ? `Won with ${misses}, ${hints}` : `Won with ${misses}`;
  return round.hints ? `Lost with ${misses}, ${hints}` : `Lost with ${misses}`;
}
