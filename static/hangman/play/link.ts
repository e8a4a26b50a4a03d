/** The hangman link: [lang, keys, lives, helped, [[answer, clue?, cells?], …]]. */
import type { Json, LinkKind } from "../../links/code";
import { ensure, flag, list, text, whole } from "../../links/shape";
import { type Cell, type Keyboard, lettersOf, MOST_LIVES, type Puzzle, type PuzzleSet, plainCells } from "./puzzle";

const MOST_PUZZLES = 30;
const LONGEST_TEXT = 200;
const MOST_KEYS = 64;

export const hangmanLink: LinkKind<PuzzleSet> = {
  tag: "h",

  pack: ({ keyboard, lives, helped, puzzles }) => [
    keyboard.lang,
    keyboard.keys.join(" "),
    lives,
    Number(helped),
    puzzles.map((puzzle) => packPuzzle(puzzle, keyboard)),
  ],

  unpack(payload) {
    const [lang, keys, lives, helped, puzzles] = list(payload, 5, 5);
    const keyboard = unpackKeyboard(lang, keys);
    return {
      keyboard,
      lives: whole(lives, 1, MOST_LIVES),
      helped: flag(helped),
      puzzles: list(puzzles, 1, MOST_PUZZLES).map((puzzle) => unpackPuzzle(puzzle, keyboard)),
    };
  },
};

/** Where Python's cells are the plain ones, the link leaves them out. */
function packPuzzle({ answer, clue, cells }: Puzzle, keyboard: Keyboard): Json {
  if (JSON.stringify(cells) !== JSON.stringify(plainCells(answer, keyboard))) return [answer, clue, cells];
  return clue ? [answer, clue] : [answer];
}

function unpackKeyboard(lang: unknown, keys: unknown): Keyboard {
  const keyboard = { lang: text(lang, 3), keys: text(keys, 2000).split(" ") };
  ensure(/^[a-z]{2,3}$/.test(keyboard.lang) && keyboard.keys.every((key) => /^\p{L}{2,}$/u.test(key)));
  ensure(keyboard.keys.length <= MOST_KEYS && new Set(lettersOf(keyboard)).size === keyboard.keys.length);
  return keyboard;
}

function unpackPuzzle(payload: unknown, keyboard: Keyboard): Puzzle {
  const [secret, clue = "", written] = list(payload, 1, 3);
  const answer = text(secret, LONGEST_TEXT);
  const cells =
    written === undefined ? plainCells(answer, keyboard) : list(written, 1, 2 * LONGEST_TEXT).map(unpackCell);
  const letters = lettersOf(keyboard);
  ensure(cells.some(([, letter]) => letter) && cells.every(([, letter]) => !letter || letters.includes(letter)));
  return { answer, clue: text(clue, LONGEST_TEXT), cells };
}

function unpackCell(payload: unknown): Cell {
  const [shown, letter] = list(payload, 2, 2);
  return [text(shown, LONGEST_TEXT), text(letter, 1)];
}
