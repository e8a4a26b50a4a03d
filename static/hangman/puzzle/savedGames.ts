/** Games and totals on this device. See docs/internals/storage.md. */

import { computed } from "@preact/signals";
import * as v from "valibot";
import { stored } from "../../storage/local";
import { soundEntries } from "../../storage/schema";
import type { Letter, Puzzle } from "./puzzle";
import { afterGuess, afterHint, NEW_ROUND, type Round } from "./round";

const roundSchema = v.looseObject({ guesses: v.string(), hints: v.string(), won: v.optional(v.boolean()) });

const gameSchema = v.looseObject({
  /** A round for each puzzle reached so far. */
  rounds: v.array<v.GenericSchema<unknown, Round>>(roundSchema),
  /** A random word's puzzle, as a link's code. */
  code: v.optional(v.string()),
  /** The random words before it, which are not to come up again soon. */
  recent: v.optional(v.array(v.string())),
  /** What the evil host's choices follow from. */
  seed: v.optional(v.pipe(v.number(), v.integer())),
});

/** A game and its count are written together, so a game is counted exactly once whichever tab ends it. */
const historySchema = v.object({
  played: v.pipe(v.number(), v.integer()),
  won: v.pipe(v.number(), v.integer()),
  /** By id, the least recently played first. */
  games: v.fallback(soundEntries(gameSchema), {}),
});

export type SavedGame = v.InferOutput<typeof gameSchema>;
type GameHistory = v.InferOutput<typeof historySchema>;
type Change = (game: SavedGame) => SavedGame;

const NEW_GAME: SavedGame = { rounds: [] };
/** The longest that a busy tab is taken to go without hearing of another's write. */
const COLLISION_MS = 3000;

export const dailyGames = gameStore("daily", Number.POSITIVE_INFINITY);
export const linkGames = gameStore("links", 100);
export const randomGames = gameStore("random", 10);
export const evilGames = gameStore("evil", 10);

export const totals = computed(() => {
  const histories = [dailyGames, linkGames, randomGames, evilGames].map((games) => games.current.value);
  const sum = (field: "played" | "won") => histories.reduce((total, history) => total + history[field], 0);
  return { played: sum("played"), won: sum("won") };
});

function gameStore(name: string, gamesKept: number) {
  const { current, update } = stored<GameHistory>(`games.${name}`, 1, { played: 0, won: 0, games: {} }, historySchema);

  const game = (id: string): SavedGame => gameOn(current.value, id);
  let lately: { id: string; change: Change; before: string; at: number }[] = [];
  const stillAtRisk = () => lately.filter(({ at }) => performance.now() - at < COLLISION_MS);

  /** `change` is given the game as stored now, which another tab may have moved on. */
  const changeGame = (id: string, change: Change) =>
    update((history) => {
      const before = JSON.stringify(gameOn(history, id));
      lately = [...stillAtRisk(), { id, change, before, at: performance.now() }];
      return withGame(history, id, change, gamesKept);
    });

  // localStorage has no lock. When two tabs write at once the later write wins, so the other tab makes its change again.
  addEventListener("storage", () => {
    for (const { id, change, before } of stillAtRisk()) {
      const undone = JSON.stringify(game(id)) === before && JSON.stringify(change(game(id))) !== before;
      if (undone) update((history) => withGame(history, id, change, gamesKept));
    }
  });

  const changeRound = (id: string, place: number, change: (round: Round) => Round) =>
    changeGame(id, (game) => withRound(game, place, change));

  /** A round of a known puzzle, and its moves. Each move goes through storage, so playing is saving. */
  const playing = (id: string, puzzle: Puzzle, lives: number, place = 0) => ({
    puzzle,
    round: game(id).rounds[place] ?? NEW_ROUND,
    onGuess: (letter: Letter) => changeRound(id, place, (round) => afterGuess(puzzle, lives, round, letter)),
    onHint: (letter: Letter) => changeRound(id, place, (round) => afterHint(round, letter)),
  });

  return { current, game, changeGame, changeRound, playing };
}

/** An id may come from the address, and "constructor" is not a game. */
function gameOn({ games }: GameHistory, id: string): SavedGame {
  return (Object.hasOwn(games, id) && games[id]) || NEW_GAME;
}

function withGame({ played, won, games }: GameHistory, id: string, change: Change, gamesKept: number): GameHistory {
  const { [id]: before = NEW_GAME, ...others } = games;
  const after = change(before);
  const ended = after.rounds.filter(
    (round, place) => round.won !== undefined && before.rounds[place]?.won === undefined,
  );
  return {
    played: played + ended.length,
    won: won + ended.filter((round) => round.won).length,
    games: Object.fromEntries([...Object.entries(others), [id, after]].slice(-gamesKept)),
  };
}

/** The game with one round changed. A round that has not been reached, bar the next, is left alone. */
function withRound(game: SavedGame, place: number, change: (round: Round) => Round): SavedGame {
  if (place > game.rounds.length) return game;
  const rounds = [...game.rounds];
  rounds[place] = change(rounds[place] ?? NEW_ROUND);
  return { ...game, rounds };
}
