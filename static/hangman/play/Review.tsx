import { python } from "../../python/client";
import { TaskStatus } from "../../python/TaskStatus";
import { useTask } from "../../python/useTask";
import { More } from "../../ui/More";
import { percent } from "../../ui/text";
import { type Move, Moves } from "./Moves";
import type { Terms } from "./puzzle";
import { coachArgs } from "./pythonArgs";

interface Reviewed {
  misses: number;
  solver_misses: number;
  guesses: (Move & { chance: number })[];
  text: string;
}

interface Props {
  terms: Terms;
  secret: string;
  guesses: string;
  note?: string;
}

/** The player's game beside the solver's. */
export function Review({ terms, secret, guesses, note }: Props) {
  const task = useTask<Reviewed>("coach.review", { ...coachArgs(terms), secret, guesses });
  if (task.state === "refused") return <p class="muted small center">No review this time. {task.error}</p>;
  // When Python has failed, the shell says so.
  if (python.status.value.state === "failed" && !task.result) return null;
  return (
    <section class="card stack tight" data-testid="review">
      <h2>You and the solver</h2>
      <TaskStatus task={task} doing="The solver is having a go" />
      {task.result && <Findings {...task.result} terms={terms} note={note} />}
    </section>
  );
}

function Findings({ misses, solver_misses, guesses, text, terms, note }: Reviewed & Pick<Props, "terms" | "note">) {
  const most = Math.max(terms.lives, solver_misses);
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
        <Moves moves={moves} lang={terms.keyboard.lang} />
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
