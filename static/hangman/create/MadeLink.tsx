import "../game/game.css";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { codeHref } from "../../links/address";
import { codeIfItFits } from "../../links/code";
import { ShareLink } from "../../links/ShareLink";
import type { Result } from "../../python/operations";
import { TaskStatus } from "../../python/TaskStatus";
import { useTask } from "../../python/useTask";
import { useAnnouncement } from "../../ui/announce";
import { Notice } from "../../ui/Notice";
import { coachArgs } from "../game/pythonArgs";
import { hangmanLink } from "../puzzle/link";
import type { PuzzleSet } from "../puzzle/puzzle";

export type Made = Result<"puzzles.make">;

/** The new link, and under it what it holds and how hard the solver finds that. */
export function MadeLink({ made, lives, helped }: { made: Made; lives: number; helped: boolean }) {
  const { keyboard, puzzles, heading } = made;
  const set = useMemo(() => ({ keyboard, lives, helped, puzzles }), [keyboard, lives, helped, puzzles]);
  const code = useMemo(() => codeIfItFits(hangmanLink, set), [set]);
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => card.current?.scrollIntoView({ block: "start" }), []);
  useAnnouncement(code && "Your link is ready.");

  if (!code) return <Notice tone="error">That is too much for one link. Use fewer words or shorter clues.</Notice>;
  const several = puzzles.length > 1;
  return (
    <section ref={card} class="card stack">
      <div class="row spread">
        <h2>{several ? `${puzzles.length} words, ready to send` : "Ready to send"}</h2>
        <a class="button quiet" href={codeHref(code)}>
          Try it
        </a>
      </div>
      <ShareLink
        code={code}
        message={several ? `Can you guess my ${puzzles.length} words?` : "Can you guess my word?"}
        caption="Scan to play"
        hint="The answer is scrambled, not secret: a determined player could dig it out."
      />
      {heading && <p class="muted small">Left out as a heading: “{heading}”</p>}
      <Ratings key={lives} set={set} />
    </section>
  );
}

/** Rated one at a time, so that the first comes quickly. */
function Ratings({ set }: { set: PuzzleSet }) {
  const [ratings, setRatings] = useState<Result<"coach.rating">[]>([]);
  const place = ratings.length;
  const secret = set.puzzles[place]?.answer;
  const task = useTask("coach.rating", secret ? { ...coachArgs(set), secret } : null);
  const { result } = task;
  // The same word twice in a row is the same task, so `place` has to bring the effect back.
  useEffect(() => {
    if (result) setRatings((known) => [...known.slice(0, place), result]);
  }, [result, place]);

  return (
    <div class="stack tight" data-testid="ratings">
      <ol class="plain played">
        {set.puzzles.map(({ answer, clue }, place) => (
          <li key={place}>
            <p>
              <b lang={set.keyboard.lang}>{answer}</b> <bdi class="muted">{clue}</bdi>
              <br />
              <span class="small">{ratings[place]?.text}</span>
            </p>
            {ratings[place] && <span class={`chip small ${ratings[place].level}`}>{ratings[place].level}</span>}
          </li>
        ))}
      </ol>
      {task.state === "refused" && <p class="muted small">No rating this time. {task.error}</p>}
      <TaskStatus task={task} doing="The solver is having a go" except={["refused"]} />
    </div>
  );
}
