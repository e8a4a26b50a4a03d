import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { lazy } from "../../platform/lazy";
import { python } from "../../python/client";
import { TaskStatus } from "../../python/TaskStatus";
import { useAnnouncement } from "../../ui/announce";
import { spoken } from "../../ui/Board";
import { Button } from "../../ui/Button";
import { Keyboard, useTypedKeys } from "../../ui/Keyboard";
import { count } from "../../ui/text";
import { givenIn } from "../puzzle/given";
import { capitalOf, type Letter, letterFor, lettersOf } from "../puzzle/puzzle";
import { type Guess, guessesOf, isHit, isWord, outcomeOf } from "../puzzle/round";
import type { EndingProps } from "./Ending";
import { livesLeft, type Position, Stage, squaresFor } from "./Stage";
import { useHint } from "./useHint";
import { Verdict, verdictOf } from "./Verdict";
import { WordGuess } from "./WordGuess";

const Ending = lazy(async () => (await import("./Ending")).Ending);

interface Props extends EndingProps {
  title: string;
  overline?: string;
  onGuess: (guess: Guess) => void;
  /** Only a game with hints needs it. */
  onHint?: (letter: Letter) => void;
  /** The shortcut of "Guess the whole word". */
  wordKeys?: string;
  /** What stands between the title and the picture. */
  above?: ComponentChildren;
  /** A lesser button that is there during the game and after it. */
  action?: ComponentChildren;
}

/** One round to play: picture, board and keys, and then the result. */
export function Game({ title, overline, onGuess, onHint = () => {}, wordKeys, above, action, ...ending }: Props) {
  const { rules, puzzle, round } = ending;
  const position = { rules, puzzle, round };
  const { keyboard, helped } = rules;
  const playing = outcomeOf(puzzle, rules, round) === "playing";
  const last = guessesOf(round).at(-1);
  const hint = useHint(position, onHint);
  const [namingFor, setNamingFor] = useState<string>();
  const naming = namingFor === puzzle.answer;
  const setNaming = (on: boolean) => setNamingFor(on ? puzzle.answer : undefined);
  const seenPlaying = useRef(false);
  seenPlaying.current ||= playing;

  useTypedKeys((typed) => {
    const letter = letterFor(keyboard, typed);
    if (letter && playing) onGuess(letter);
    return letter !== "";
  });

  // Someone who only glances at a link is spared these downloads.
  const begun = last !== undefined;
  useEffect(() => {
    if (!begun) return;
    Ending.preload();
    if (helped) python.start();
  }, [begun, helped]);

  const opening = puzzle.clue ? `${title}. Clue: ${puzzle.clue}.` : `${title}.`;
  const state = `${spoken(squaresFor(position), keyboard.lang)}. ${count(livesLeft(position), "life", "lives")} left.`;
  useAnnouncement(`${last ? replyTo(last, position) : opening} ${playing ? state : verdictOf(position)}`);

  const called = givenIn(puzzle, rules) + round.guesses;
  const stateOf = (letter: Letter) => {
    if (called.includes(letter)) return isHit(puzzle, letter) ? "hit" : "miss";
    return letter === hint.letter ? "suggested" : undefined;
  };
  const remark = last ? isWord(last) && "That’s not it!" : "Pick a letter!";
  return (
    <Stage
      {...position}
      title={title}
      overline={overline}
      above={above}
      says={(playing && (hint.says ?? remark)) || undefined}
      corner={
        playing &&
        helped && (
          <Button icon="bulb" look="quiet" onClick={hint.ask}>
            Hint
          </Button>
        )
      }
      actions={
        (playing || action) && (
          <>
            {playing && (
              <Button look="quiet" keys={wordKeys} onClick={() => setNaming(!naming)}>
                {naming ? "Back to the letters" : "Guess the whole word"}
              </Button>
            )}
            {action}
          </>
        )
      }
    >
      {playing && <TaskStatus task={hint.task} except={["running"]} />}
      {playing && naming && <WordGuess {...position} onGuess={onGuess} onClose={() => setNaming(false)} />}
      {playing && !naming && (
        <Keyboard
          letters={lettersOf(keyboard).join("")}
          lang={keyboard.lang}
          stateOf={stateOf}
          onPress={onGuess}
          once
        />
      )}
      {!playing && <Verdict {...position} justEnded={seenPlaying.current} />}
      {!playing && <Ending {...ending} />}
    </Stage>
  );
}

function replyTo(guess: Guess, { puzzle, rules }: Position): string {
  if (isWord(guess)) return isHit(puzzle, guess) ? "Yes!" : `No, it is not “${guess}”.`;
  const letter = capitalOf(rules.keyboard, guess);
  return isHit(puzzle, guess) ? `Yes ${letter}.` : `No ${letter}.`;
}
