import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Puzzle } from "../puzzle/puzzle";
import { emojiOf, type Outcome, type Round, scoreOf } from "../puzzle/round";
import { ShareResult } from "./ShareResult";

export interface Sharing {
  /** What the shared line calls the game. */
  name: string;
  /** The address, made by `href`, at which a friend can play it. */
  address: string;
}

interface Props {
  puzzle: Puzzle;
  round: Round;
  outcome: Outcome;
  sharing: Sharing;
  next: ComponentChildren;
  justEnded: boolean;
}

export function verdictOf(puzzle: Puzzle, outcome: Outcome): string {
  return outcome === "won" ? "You got it!" : `Good try! It was “${puzzle.answer}”.`;
}

export function Result({ puzzle, round, outcome, sharing, next, justEnded }: Props) {
  const verdict = useRef<HTMLDivElement>(null);
  // The keys have gone, and the focus with them.
  useLayoutEffect(() => {
    if (justEnded) verdict.current?.focus({ preventScroll: true });
  }, [justEnded]);

  const emoji = emojiOf(puzzle, round);
  const score = `${outcome === "won" ? "Won" : "Lost"} with ${scoreOf(puzzle, round)}`;
  return (
    <div class="stack center result">
      <div ref={verdict} class="stack tight" tabIndex={-1} data-testid="verdict">
        <h2>{verdictOf(puzzle, outcome)}</h2>
        <p class="muted">{score}</p>
        <p aria-hidden="true">{emoji}</p>
      </div>
      <div class="row fill">
        {next}
        <ShareResult address={sharing.address} message={`${sharing.name}: ${emoji} ${score}`} />
      </div>
    </div>
  );
}
