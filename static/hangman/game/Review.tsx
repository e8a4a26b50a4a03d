import { python } from "../../python/client";
import type { Result } from "../../python/operations";
import { TaskStatus } from "../../python/TaskStatus";
import { useTask } from "../../python/useTask";
import { More } from "../../ui/More";
import { percent } from "../../ui/text";
import type { Rules } from "../puzzle/puzzle";
import { Moves } from "./Moves";
import { coachArgs } from "./pythonArgs";

interface Props {
  rules: Rules;
  secret: string;
  guesses: string;
  note?: string;
}

/** The player's game beside the solver's. */
export function Review({ rules, secret, guesses, note }: Props) {
  const task = useTask("coach.review", { ...coachArgs(rules), secret, guesses });
  if (task.state === "refused") return <p class="muted small center">No review this time. {task.error}</p>;
  // When Python has failed, the app says so.
  if (python.status.value.state === "failed" && !task.result) return null;
  return (
    <section class="card stack tight" data-testid="review">
      <h2>You and the solver</h2>
      <TaskStatus task={task} doing="The solver is having a go" />
      {task.result && <Findings {...task.result} rules={rules} note={note} />}
    </section>
  );
}

function Findings({
  misses,
  solver_misses,
  guesses,
  text,
  rules,
  note,
}: Result<"coach.review"> & Pick<Props, "rules" | "note">) {
  const most = Math.max(rules.lives, solver_misses);
  const moves = guesses.map((guess) => ({ ...guess, figure: `${percent(guess.chance)} chance` }));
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
        <Moves moves={moves} lang={rules.keyboard.lang} />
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
