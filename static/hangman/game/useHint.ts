import { useEffect, useState } from "preact/hooks";
import { python } from "../../python/client";
import { useTask } from "../../python/useTask";
import { useAnnouncement } from "../../ui/announce";
import { percent } from "../../ui/text";
import { capitalOf, type Letter, type Puzzle, type Rules } from "../puzzle/puzzle";
import { boardOf, type Round } from "../puzzle/round";
import { coachArgs } from "./pythonArgs";

/** A hint is asked for one position, and is noted in the round only once it has been given. */
export function useHint(rules: Rules, puzzle: Puzzle, { guesses, hints }: Round, onHint: (letter: Letter) => void) {
  const [askedAt, setAskedAt] = useState<string>();
  // The evil host has no answer yet.
  const known = puzzle.answer ? { secret: puzzle.answer } : { pattern: boardOf(puzzle, guesses).join("") };
  const args = askedAt === guesses ? { ...coachArgs(rules), ...known, guesses } : null;
  const task = useTask("coach.hint", args);
  const given = task.result?.letter;
  useEffect(() => {
    if (given) onHint(given);
  }, [given]);

  const latest = given ?? hints.at(-1);
  const letter = latest && !guesses.includes(latest) ? latest : undefined;
  const advice = letter && `${puzzle.answer ? "Try" : "Maybe"} ${capitalOf(rules.keyboard, letter)}!`;
  const thinking = task.state === "running" ? "Let me think…" : undefined;
  useAnnouncement(thinking ?? advice);

  // On a slow network the first hint waits for the whole download.
  const status = thinking && python.status.value;
  const says = status && status.state === "loading" ? `Waking up… ${percent(status.fraction)}` : (thinking ?? advice);
  return { task, letter, says, ask: () => (task.state === "failed" ? task.retry() : setAskedAt(guesses)) };
}
