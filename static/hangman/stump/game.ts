/** A game that the solver has played, as api/hangman.py gives it. */
import type { LetterChance, Strategy, WordChance } from "../solver/settings";

export interface Move {
  guess: string;
  hit: boolean;
  pattern: string;
  candidates: number;
  reason: string;
  off_dictionary: boolean;
  letters: LetterChance[];
  words: WordChance[];
}

export interface Game {
  secret: string;
  strategy: Strategy;
  lives: number;
  listed: boolean;
  pattern: string;
  candidates: number;
  moves: Move[];
  /** False while more moves are on their way. */
  over: boolean;
  found: boolean;
  won: boolean;
}

export function missesIn(moves: readonly Move[]): number {
  return moves.filter((move) => !move.hit).length;
}
