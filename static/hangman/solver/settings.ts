/** What the three solver screens have in common. The types mirror api/hangman.py. */
import { choiceParam, numberParam } from "../../routes";

export type Strategy = "best" | "classic";

export interface LetterChance {
  letter: string;
  chance: number;
}

export interface WordChance {
  word: string;
  chance: number;
}

export const LIVES = 6;
export const MOST_LIVES = 26;

export const STRATEGIES = [
  { value: "best", label: "Best" },
  { value: "classic", label: "Classic" },
] as const;

/** The solver's settings, as the address gives them. */
export function solverSettings(): { strategy: Strategy; lives: number } {
  return { strategy: choiceParam("strategy", ["best", "classic"]), lives: numberParam("lives", LIVES, 1, MOST_LIVES) };
}
