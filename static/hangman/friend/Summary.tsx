import { useLayoutEffect, useRef } from "preact/hooks";
import { codeHref } from "../../links/address";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { count } from "../../ui/text";
import { Balloons } from "../game/Balloons";
import { ShareResult } from "../game/ShareResult";
import type { PuzzleSet } from "../puzzle/puzzle";
import { HIT, MISS, NEW_ROUND, type Round, scoreOf } from "../puzzle/round";
import { SendOneBack } from "./SendOneBack";

interface Props {
  set: PuzzleSet;
  rounds: Round[];
  code: string;
  startAgain: () => void;
}

/** How a class set went, word by word. */
export function Summary({ set: { puzzles, keyboard }, rounds, code, startAgain }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);

  const won = rounds.filter((round) => round.won).length;
  const hints = rounds.reduce((total, round) => total + round.hints.length, 0);
  const score = `${won} of ${puzzles.length}${hints ? `, with ${count(hints, "hint")}` : ""}`;
  const emoji = rounds.map((round) => (round.won ? HIT : MISS)).join("");
  return (
    <section class="game over" data-testid="summary">
      <div class="game-top">
        <h1 ref={heading} tabIndex={-1}>
          You got {score}
        </h1>
      </div>
      <Balloons lives={won || 1} left={won} outcome={won ? "won" : "lost"} caption={count(won, "balloon")} />
      <div class="row fill">
        <SendOneBack lang={keyboard.lang} />
        <ShareResult address={codeHref(code)} message={`Abecedary: ${emoji} ${score}`} />
        <Button icon="again" onClick={startAgain}>
          Start again
        </Button>
      </div>
      <ol class="card plain played">
        {puzzles.map((puzzle, place) => {
          const round = rounds[place] ?? NEW_ROUND;
          return (
            <li key={place} class={round.won ? "won" : "lost"}>
              <Icon name={round.won ? "check" : "close"} />
              <p>
                <b lang={keyboard.lang}>{puzzle.answer}</b>
                <br />
                <span class="muted small">
                  {round.won ? "Won" : "Lost"} with {scoreOf(puzzle, round)}
                </span>
              </p>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
