/** A game that the solver has played, cut to the fields that a link can also supply. */
import type { Result } from "../../python/operations";

type Solved = Result<"hangman.solve">;

export type Move = Pick<
  Solved["moves"][number],
  "guess" | "hit" | "pattern" | "candidates" | "reason" | "off_dictionary" | "letters" | "words"
>;

export interface Game
  extends Pick<
    Solved,
    "secret" | "strategy" | "lives" | "listed" | "pattern" | "candidates" | "over" | "found" | "won"
  > {
  moves: Move[];
}

export function missesIn(moves: readonly Move[]): number {
  return moves.filter((move) => !move.hit).length;
}
