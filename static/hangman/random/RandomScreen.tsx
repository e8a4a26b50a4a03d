import { useLayoutEffect, useMemo } from "preact/hooks";
import { DEFAULT_LIVES } from "#generated/limits.json";
import { codeHref } from "../../links/address";
import { decode, encode } from "../../links/code";
import { useTask } from "../../python/useTask";
import { choiceParam, setParams } from "../../routes";
import { Button } from "../../ui/Button";
import { Segments } from "../../ui/settings";
import { Game } from "../game/Game";
import { hostWords } from "../game/pythonArgs";
import { Totals } from "../game/Totals";
import { Waiting } from "../game/Waiting";
import { hangmanLink } from "../puzzle/link";
import type { PuzzleSet } from "../puzzle/puzzle";
import { randomGames } from "../puzzle/savedGames";

const TITLE = "Random word";
const WORDS_REMEMBERED = 100;
const LEVELS = [
  { value: "easy", label: "Easy" },
  { value: "medium", label: "Medium" },
  { value: "hard", label: "Hard" },
];

/** Each level keeps its own game, so a look at another loses nothing. */
export function RandomScreen() {
  const level = choiceParam("level", ["easy", "medium", "hard"]);
  const { source, args } = hostWords();
  const id = `${source}.${level}`;
  const { code = "", recent = [] } = randomGames.game(id);
  const set = useMemo(() => saved(code), [code]);
  const puzzle = set?.puzzles[0];

  const task = useTask("play.random_word", puzzle ? null : { ...args, level, avoid: recent });
  const drawn = task.result;
  useLayoutEffect(() => {
    if (!drawn) return;
    const code = encode(hangmanLink, {
      keyboard: drawn.keyboard,
      lives: DEFAULT_LIVES,
      helped: true,
      puzzles: [drawn.puzzle],
    });
    // Another tab may have drawn a word meanwhile, and begun on it.
    randomGames.changeGame(id, (game) => (saved(game.code) ? game : { ...game, code, rounds: [] }));
  }, [drawn, id]);

  const levels = <Segments label="Level" value={level} options={LEVELS} onChange={(level) => setParams({ level })} />;
  if (!set || !puzzle) return <Waiting title={TITLE} lives={DEFAULT_LIVES} task={task} above={levels} />;
  const newWord = () =>
    randomGames.changeGame(id, () => ({ rounds: [], recent: [...recent, puzzle.answer].slice(-WORDS_REMEMBERED) }));
  return (
    <Game
      {...randomGames.playing(id, puzzle, set.lives)}
      title={TITLE}
      rules={set}
      above={levels}
      sharing={{ name: `Abecedary, ${level}`, address: codeHref(code) }}
      next={
        <Button look="primary" icon="dice" onClick={newWord}>
          New word
        </Button>
      }
    >
      <Totals />
    </Game>
  );
}

function saved(code = ""): PuzzleSet | undefined {
  try {
    return decode(hangmanLink, code);
  } catch {
    return undefined;
  }
}
