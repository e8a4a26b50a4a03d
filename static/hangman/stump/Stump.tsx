import "./stump.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { listChoice } from "../../lists/choice";
import { TaskStatus } from "../../python/TaskStatus";
import { useTask } from "../../python/useTask";
import { flagParam, href, route, setParams, textParam } from "../../routes";
import { Button } from "../../ui/Button";
import { Form } from "../../ui/Form";
import { Notice } from "../../ui/Notice";
import { TextField } from "../../ui/TextField";
import { count } from "../../ui/text";
import { SolverOptions } from "../solver/SolverOptions";
import { solverSettings } from "../solver/settings";
import { BesideTheOther } from "./BesideTheOther";
import { Replay } from "./Replay";
import { ShareGame } from "./ShareGame";

const REHEARSAL = "________";

export function Stump() {
  const secret = textParam("word");
  const [typed, setTyped] = useState(secret);
  const [turn, setTurn] = useState(0);
  useLayoutEffect(() => setTyped(secret), [secret]);

  const list = listChoice.value;
  const settings = solverSettings();
  const args = { list, secret, listed: flagParam("listed"), ...settings };
  const isPattern = secret.includes("_");
  const asked = route.value.params.has("word");
  const task = useTask("hangman.solve", asked && !isPattern ? args : null);
  const game = task.result ?? task.progress?.best;
  // A first move also fetches or trains the solver's model, so one is made while the person is still typing.
  useTask("hangman.hint", typed && !asked ? { list, pattern: REHEARSAL, ...settings } : null);

  function solve() {
    // An empty word goes to Python too, which says what is wrong with it.
    setParams({ word: [typed], listed: typed === secret && args.listed });
    setTurn(turn + 1);
    if (typed === secret && task.state !== "done") task.retry();
  }

  return (
    <section class="stack">
      <div class="stack tight">
        <h1>Stump the solver</h1>
        <p class="muted">
          Pick any word or phrase, and watch it play hangman without peeking. Can you make it miss{" "}
          {settings.lives === 1 ? "once" : count(settings.lives, "time")}?
        </p>
      </div>
      <Form onSubmit={solve}>
        <TextField
          label="Your word"
          value={typed}
          onInput={setTyped}
          lang={list.lang}
          error={task.state === "refused" && typed === secret ? task.error : undefined}
        >
          <Button look="primary" submit>
            Solve
          </Button>
        </TextField>
      </Form>
      {typed.includes("_") && (
        <Notice>
          That looks like a game in progress.{" "}
          <a href={href("/hangman/help", { pattern: typed })}>Open it in “Help with my game”</a>
        </Notice>
      )}
      <TaskStatus task={task} doing="Thinking" except={game ? ["running"] : ["refused"]} />
      {game && (
        <Replay
          key={JSON.stringify([args, turn])}
          game={game}
          lang={list.lang}
          comparison={task.result && <BesideTheOther game={task.result} args={args} />}
          afterwards={<ShareGame game={game} lang={list.lang} />}
        />
      )}
      <SolverOptions />
    </section>
  );
}
