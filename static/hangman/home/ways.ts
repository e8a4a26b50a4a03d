/** What the home screen keeps one tap further on. A new screen adds a line to WAYS. */
import type { IconName } from "../../ui/Icon";

/** A group with no ways in it is not shown. */
export const GROUPS = {
  play: "More ways to play",
  make: "Your puzzles",
  solver: "More with the solver",
};

export interface Way {
  group: keyof typeof GROUPS;
  /** Under #/hangman/. */
  path: string;
  icon: IconName;
  title: string;
  about: string;
}

export const WAYS: Way[] = [
  { group: "play", path: "play", icon: "dice", title: "Random word", about: "Easy, medium or hard" },
  { group: "play", path: "together", icon: "people", title: "Play together", about: "Pass the phone" },
  { group: "play", path: "evil", icon: "mask", title: "Evil host", about: "It dodges your guesses" },
  { group: "play", path: "open", icon: "link", title: "Open a puzzle", about: "From a code or link" },

  { group: "make", path: "mine", icon: "book", title: "My puzzles", about: "Made, played and backed up" },
  { group: "make", path: "results", icon: "check", title: "Results", about: "How your players did" },

  { group: "solver", path: "hardest", icon: "chart", title: "Hardest words", about: "What beats the solver" },
  { group: "solver", path: "code", icon: "pencil", title: "Write a solver", about: "In Python, and race ours" },
];
