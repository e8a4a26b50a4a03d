import { useLayoutEffect } from "preact/hooks";
import { TaskStatus } from "../../python/TaskStatus";
import { useTask } from "../../python/useTask";
import { href } from "../../routes";
import { Button } from "../../ui/Button";
import { More } from "../../ui/More";
import { count } from "../../ui/text";
import { Game } from "../game/Game";
import { Moves } from "../game/Moves";
import { hostWords } from "../game/pythonArgs";
import { Waiting } from "../game/Waiting";
import type { Letter, Puzzle } from "../puzzle/puzzle";
import { afterHint, NEW_ROUND, type Round } from "../puzzle/round";
import { evilGames } from "../puzzle/savedGames";

const TITLE = "The evil host";
/** With the usual six it can hardly be beaten. */
const LIVES = 10;

const newGame = () => ({ rounds: [], seed: Math.floor(Math.random() * 2 ** 31) });

export function EvilScreen() {
  const { source } = hostWords();
  const { seed } = evilGames.game(source);
  useLayoutEffect(() => {
    if (seed === undefined) evilGames.changeGame(source, newGame);
  }, [source, seed]);
  return seed === undefined ? null : <EvilGame key={`${source}.${seed}`} seed={seed} />;
}

/** Guesses are saved at once, and Python replays them all, so keys can be pressed faster than it answers. */
function EvilGame({ seed }: { seed: number }) {
  const { source, args } = hostWords();
  const [round = NEW_ROUND] = evilGames.game(source).rounds;
  const task = useTask("play.evil", { ...args, seed, lives: LIVES, guesses: round.guesses });
  const reply = task.latest;
  const change = (change: (round: Round) => Round) => evilGames.changeRound(source, 0, change);
  const guesses = [...round.guesses]
    .filter((letter) => reply && (reply.pattern + reply.missed).includes(letter))
    .join("");

  const uncounted = Boolean(reply?.puzzle) && round.won === undefined;
  useLayoutEffect(() => {
    if (uncounted) change((round) => ({ ...round, guesses, won: reply?.won }));
  });

  if (!reply) return <Waiting title={TITLE} lives={LIVES} task={task} />;
  const guess = (letter: Letter) =>
    change((round) => (round.guesses.includes(letter) ? round : { ...round, guesses: round.guesses + letter }));
  const moves = reply.dodges.map((dodge) => ({ ...dodge, figure: `${count(dodge.after, "word")} left` }));
  return (
    <Game
      title={TITLE}
      rules={{ keyboard: reply.keyboard, lives: LIVES, helped: true }}
      puzzle={reply.puzzle ?? undecided(reply.pattern)}
      round={{ ...round, guesses }}
      onGuess={guess}
      onHint={(letter) => change((round) => afterHint(round, letter))}
      above={
        <>
          {!reply.puzzle && (
            <p class="muted small">
              It never lies, but it keeps changing its word. It has <b>{count(reply.left, "word")}</b> to hide behind.
            </p>
          )}
          <TaskStatus task={task} except={["running"]} />
        </>
      }
      reviewNote="Its job was easier than yours: its word stood still."
      sharing={{ name: "Abecedary’s evil host", address: href("/hangman/evil") }}
      next={
        <Button look="primary" icon="again" onClick={() => evilGames.changeGame(source, newGame)}>
          Play again
        </Button>
      }
    >
      <section class="card" data-testid="dodges">
        <More summary="How it dodged" startOpen>
          <Moves moves={moves} lang={reply.keyboard.lang} />
        </More>
      </section>
    </Game>
  );
}

/** A board with no answer behind it: its blanks wait on the key “_”, which no keyboard has. */
function undecided(pattern: string): Puzzle {
  return { answer: "", clue: "", cells: [...pattern].map((letter) => [letter, letter]) };
}
