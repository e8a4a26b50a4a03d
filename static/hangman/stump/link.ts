/** A link to a solver's game. It holds every move, so it shows the same game after the solver has changed. */
import type { LinkKind } from "../../links/code";
import { ensure, flag, list, oneOf, text, whole } from "../../links/shape";
import type { Game, Move } from "./game";

export interface SharedGame {
  game: Game;
  lang: string;
}

// A secret has at most 200 characters, and one such as œ takes two cells.
const LONGEST = 400;
const MOST_WORDS = 1e9;

export const solverGameLink: LinkKind<SharedGame> = {
  tag: "s",
  pack: ({ game, lang }) => [
    lang,
    game.strategy,
    game.lives,
    [+game.listed, +game.found, +game.won],
    game.secret,
    game.pattern,
    game.candidates,
    game.moves.map((move) => [move.guess, +move.hit, move.pattern, move.candidates, +move.off_dictionary, move.reason]),
  ],
  unpack(payload) {
    const [lang, strategy, lives, outcome, secret, pattern, candidates, moves] = list(payload, 8, 8);
    const [listed, found, won] = list(outcome, 3, 3);
    ensure(typeof lang === "string" && /^[a-z]{2}$/.test(lang));
    const game: Game = {
      secret: text(secret, LONGEST),
      strategy: oneOf(strategy, ["best", "classic"]),
      lives: whole(lives, 1, 99),
      listed: flag(listed),
      pattern: text(pattern, LONGEST),
      candidates: whole(candidates, 0, MOST_WORDS),
      moves: list(moves, 0, 100).map(unpackMove),
      over: true,
      found: flag(found),
      won: flag(won),
    };
    return { game, lang };
  },
};

function unpackMove(payload: unknown): Move {
  const [guess, hit, pattern, candidates, off, reason] = list(payload, 6, 6);
  return {
    guess: text(guess, LONGEST),
    hit: flag(hit),
    pattern: text(pattern, LONGEST),
    candidates: whole(candidates, 0, MOST_WORDS),
    off_dictionary: flag(off),
    reason: text(reason, 2 * LONGEST),
    letters: [],
    words: [],
  };
}
