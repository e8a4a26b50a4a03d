import { python } from "../../python/client";
import type { Result } from "../../python/operations";
import { TaskStatus } from "../../python/TaskStatus";
import { useTask } from "../../python/useTask";
import { More } from "../../ui/More";
import { percent } from "../../ui/text";
import { Moves } from "./Moves";
import { positionArgs } from "./pythonArgs";
import type { Position } from "./Stage";

interface Props extends Position {
  note?: string;
}

/** The player's game beside the solver's. */
export function Review({ note, ...position }: Props) {
  const { rules, puzzle, round } = position;
  const task = useTask("coach.review", { ...positionArgs(position), secret: puzzle.answer, hints: round.hints });
  if (task.state === "refused") return <p class="muted small center">No review this time. {task.error}</p>;
  // When Python has failed, the app says so.
  if (python.status.value.state === "failed" && !task.result) return null;
  return (
    <section class="card stack tight" data-testid="review">
      <h2>You and the solver</h2>
      <TaskStatus task={task} doing="The solver is having a go" />
      {task.result && <Findings {...task.result} rules={rules} round={round} note={note} />}
    </section>
  );
}

function Findings({
  misses,
  solver_misses,
  guesses,
  text,
  rules,
  round,
  note,
}: Result<"coach.review"> & Pick<Props, "rules" | "round" | "note">) {
  const most = Math.max(rules.lives, solver_misses);
  const moves = guesses.map((guess) => ({
    ...guess,
    figure: guess.word ? "the whole word" : `${percent(guess.chance)} chance`,
  }));
  return (
    <>
      <p>
        {text} {note}
      </p>
      <div class="duel" aria-hidden="true">
        <Tally name="You" misses={misses} most={most} />
        <Tally name="Solver" misses={solver_misses} most={most} />
      </div>
      <More summary="Your guesses, one by one">
        <Moves moves={moves} round={round} lang={rules.keyboard.lang} />
      </More>
    </>
  );
}

function Tally({ name, misses, most }: { name: string; misses: number; most: number }) {
  return (
    <>
      <span>{name}</span>
      <div class="progress">
        <div style={{ width: percent(misses / most) }} />
      </div>
      <span>{misses} missed</span>
    </>
  );
}
