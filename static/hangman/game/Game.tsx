import "./game.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { python } from "../../python/client";
import { TaskStatus } from "../../python/TaskStatus";
import { useAnnouncement } from "../../ui/announce";
import { Board, type Square, spoken } from "../../ui/Board";
import { Button } from "../../ui/Button";
import { Keyboard, useTypedKeys } from "../../ui/Keyboard";
import { count } from "../../ui/text";
import { capitalOf, type Letter, letterFor, lettersOf, type Puzzle, type Rules } from "../puzzle/puzzle";
import { boardOf, isHit, missesIn, type Outcome, outcomeOf, type Round } from "../puzzle/round";
import { Balloons } from "./Balloons";
import { Result, type Sharing, verdictOf } from "./Result";
import { Review } from "./Review";
import { useHint } from "./useHint";

interface Props {
  title: string;
  rules: Rules;
  puzzle: Puzzle;
  round: Round;
  onGuess: (letter: Letter) => void;
  onHint: (letter: Letter) => void;
  sharing: Sharing;
  /** The main action once the game is over. */
  next: ComponentChildren;
  /** What stands between the title and the picture. */
  above?: ComponentChildren;
  reviewNote?: string;
  /** What follows the result. */
  children?: ComponentChildren;
  /** What follows the review. */
  footer?: ComponentChildren;
}

/** One round on screen: picture, board and keys, and then the result. Give it a `key` for each new puzzle. */
export function Game(props: Props) {
  const { title, rules, puzzle, round, onGuess, onHint, sharing, next, above, reviewNote, children, footer } = props;
  const { keyboard, lives, helped } = rules;
  const outcome = outcomeOf(puzzle, lives, round.guesses);
  const playing = outcome === "playing";
  const left = Math.max(0, lives - missesIn(puzzle, round.guesses).length);
  const squares = squaresFor(puzzle, round.guesses, outcome);
  const hint = useHint(rules, puzzle, round, onHint);
  const seenPlaying = useRef(false);
  seenPlaying.current ||= playing;

  useTypedKeys((typed) => {
    const letter = letterFor(keyboard, typed);
    if (letter && playing) onGuess(letter);
  });

  // Someone who only glances at a link is spared the download.
  const wantsPython = helped && round.guesses !== "";
  useEffect(() => {
    if (wantsPython) python.start();
  }, [wantsPython]);

  const last = round.guesses.at(-1);
  const reply = last && `${isHit(puzzle, last) ? "Yes" : "No"} ${capitalOf(keyboard, last)}.`;
  const state = `${spoken(squares, keyboard.lang)}. ${count(left, "life", "lives")} left.`;
  const opening = puzzle.clue ? `${title}. Clue: ${puzzle.clue}.` : `${title}.`;
  useAnnouncement(`${reply ?? opening} ${playing ? state : verdictOf(puzzle, outcome)}`);

  const greeting = round.guesses ? undefined : "Pick a letter!";
  const stateOf = (letter: Letter) => {
    if (round.guesses.includes(letter)) return isHit(puzzle, letter) ? "hit" : "miss";
    return letter === hint.letter ? "suggested" : undefined;
  };
  return (
    <section class={`game ${playing ? "" : "over"} ${puzzle.answer.includes(" ") ? "phrase" : ""}`}>
      <div class="game-top">
        <h1>{title}</h1>
        {playing && helped && (
          <Button icon="bulb" look="quiet" onClick={hint.ask}>
            Hint
          </Button>
        )}
      </div>
      {above}
      <Balloons lives={lives} left={left} outcome={outcome} says={playing ? (hint.says ?? greeting) : undefined} />
      {playing && <TaskStatus task={hint.task} except={["running"]} />}
      {puzzle.clue && (
        <p class="clue">
          <span class="muted">Clue: </span>
          <bdi data-testid="clue">{puzzle.clue}</bdi>
        </p>
      )}
      <Board squares={squares} lang={keyboard.lang} />
      {playing ? (
        <Keyboard
          letters={lettersOf(keyboard).join("")}
          lang={keyboard.lang}
          stateOf={stateOf}
          onPress={onGuess}
          once
        />
      ) : (
        <div class="stack">
          <Result {...{ puzzle, round, outcome, sharing, next }} justEnded={seenPlaying.current} />
          {children}
          {helped && <Review rules={rules} secret={puzzle.answer} guesses={round.guesses} note={reviewNote} />}
          {footer}
        </div>
      )}
    </section>
  );
}

function squaresFor(puzzle: Puzzle, guesses: string, outcome: Outcome): Square[] {
  const board = boardOf(puzzle, guesses);
  return puzzle.cells.map(([shown, letter], place) => {
    if (outcome === "lost" && !guesses.includes(letter)) return { text: shown, look: "missed" };
    const fresh = letter && (outcome === "won" || guesses.endsWith(letter));
    return { text: board[place] ?? shown, look: fresh ? "fresh" : undefined };
  });
}
