/** One player's go at one puzzle. Everything here is derived from the guesses. */
import { count } from "../../ui/text";
import type { Letter, Puzzle } from "./puzzle";

export interface Round {
  /** The letters called, in order. */
  guesses: string;
  /** The letters that hints suggested. */
  hints: string;
  /** Set when the round ends, so that totals and streaks need no puzzle. */
  won?: boolean;
}

export type Outcome = "playing" | "won" | "lost";

/** A hit, and a balloon let go. They differ in shape as well as colour. */
export const HIT = "🟩";
export const MISS = "🎈";

export const NEW_ROUND: Round = { guesses: "", hints: "" };

export function isHit({ cells }: Puzzle, guess: Letter): boolean {
  return cells.some(([, letter]) => letter === guess);
}

export function missesIn(puzzle: Puzzle, guesses: string): string {
  return [...guesses].filter((guess) => !isHit(puzzle, guess)).join("");
}

export function outcomeOf(puzzle: Puzzle, lives: number, guesses: string): Outcome {
  if (missesIn(puzzle, guesses).length >= lives) return "lost";
  return puzzle.cells.every(([, letter]) => guesses.includes(letter)) ? "won" : "playing";
}

/** The round after a guess. A repeat, or a guess after the end, changes nothing. */
export function afterGuess(puzzle: Puzzle, lives: number, round: Round, letter: Letter): Round {
  if (round.guesses.includes(letter) || outcomeOf(puzzle, lives, round.guesses) !== "playing") return round;
  const guesses = round.guesses + letter;
  const outcome = outcomeOf(puzzle, lives, guesses);
  return outcome === "playing" ? { ...round, guesses } : { ...round, guesses, won: outcome === "won" };
}

export function afterHint(round: Round, letter: Letter): Round {
  return round.hints.includes(letter) ? round : { ...round, hints: round.hints + letter };
}

/** The board as a player sees it: "C__é". */
export function boardOf({ cells }: Puzzle, guesses: string): string[] {
  return cells.map(([shown, letter]) => (guesses.includes(letter) ? shown : "_"));
}

/** Each guess in turn, without its letter. */
export function emojiOf(puzzle: Puzzle, { guesses, hints }: Round): string {
  return [...guesses]
    .map((guess) => (hints.includes(guess) ? "💡" : "") + (isHit(puzzle, guess) ? HIT : MISS))
    .join("");
}

/** "2 misses, 1 hint". */
export function scoreOf(puzzle: Puzzle, { guesses, hints }: Round): string {
  const misses = missesIn(puzzle, guesses).length;
  return (misses ? count(misses, "miss", "misses") : "no misses") + (hints ? `, ${count(hints.length, "hint")}` : "");
}
