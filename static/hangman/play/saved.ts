/** Games and totals on this device. See docs/internals/storage.md. */
import { computed } from "@preact/signals";
import { stored } from "../../storage/local";
import type { Letter, Puzzle } from "./puzzle";
import { afterGuess, afterHint, NEW_ROUND, type Round } from "./round";

export interface SavedGame {
  /** A round for each puzzle reached so far. */
  rounds: Round[];
  /** A random word's puzzle, as a link's code. */
  code?: string;
  /** The random words before it, which are not to come up again soon. */
  recent?: string[];
  /** What the evil host's choices follow from. */
  seed?: number;
}

/** A game and its count are written together, so a game is counted exactly once whichever tab ends it. */
interface Shelf {
  played: number;
  won: number;
  /** By id, the least recently played first. */
  games: Record<string, SavedGame>;
}

type Change = (game: SavedGame) => SavedGame;

const NEW_GAME: SavedGame = { rounds: [] };
/** The longest that a busy tab is taken to go without hearing of another's write. */
const COLLISION_MS = 3000;

export const dailyGames = shelfOf("daily", Number.POSITIVE_INFINITY);
export const linkGames = shelfOf("links", 100);
export const randomGames = shelfOf("random", 10);
export const evilGames = shelfOf("evil", 10);

export const totals = computed(() => {
  const shelves = [dailyGames, linkGames, randomGames, evilGames].map((games) => games.current.value);
  const sum = (field: "played" | "won") => shelves.reduce((total, shelf) => total + shelf[field], 0);
  return { played: sum("played"), won: sum("won") };
});

function shelfOf(name: string, gamesKept: number) {
  const { current, update } = stored<Shelf>(`games.${name}`, 1, { played: 0, won: 0, games: {} }, accept);

  const game = (id: string): SavedGame => gameOn(current.value, id);
  let lately: { id: string; change: Change; before: string; at: number }[] = [];
  const stillAtRisk = () => lately.filter(({ at }) => performance.now() - at < COLLISION_MS);

  /** `change` is given the game as stored now, which another tab may have moved on. */
  const changeGame = (id: string, change: Change) =>
    update((shelf) => {
      const before = JSON.stringify(gameOn(shelf, id));
      lately = [...stillAtRisk(), { id, change, before, at: performance.now() }];
      return withGame(shelf, id, change, gamesKept);
    });

  // localStorage has no lock. When two tabs write at once the later write wins, so the other tab makes its change again.
  addEventListener("storage", () => {
    for (const { id, change, before } of stillAtRisk()) {
      const undone = JSON.stringify(game(id)) === before && JSON.stringify(change(game(id))) !== before;
      if (undone) update((shelf) => withGame(shelf, id, change, gamesKept));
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
function gameOn({ games }: Shelf, id: string): SavedGame {
  return (Object.hasOwn(games, id) && games[id]) || NEW_GAME;
}

function withGame({ played, won, games }: Shelf, id: string, change: Change, gamesKept: number): Shelf {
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

/** A damaged game is dropped by itself, and takes neither the totals nor the other games with it. */
function accept(found: unknown): Shelf | undefined {
  const { played, won, games } = found as Shelf;
  if (!Number.isInteger(played) || !Number.isInteger(won)) return undefined;
  const isRound = (round?: Round) => typeof round?.guesses === "string" && typeof round.hints === "string";
  const sound = Object.entries(games ?? {}).filter(
    ([, game]) => Array.isArray(game?.rounds) && game.rounds.every(isRound),
  );
  return { played, won, games: Object.fromEntries(sound) };
}
