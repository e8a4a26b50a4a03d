import type { LetterChance, WordChance } from "../solver/settings";

/** As api/hangman.py gives it. */
export interface Hint {
  /** Null once the board has no blanks. */
  letter: string | null;
  reason: string;
  letters: LetterChance[];
  words: { pattern: string; count: number; candidates: WordChance[] }[];
}
