import "./help.css";
import { listChoice } from "../../lists/choice";
import { useTask } from "../../python/useTask";
import { textParam } from "../../shell/routes";
import { Button } from "../../ui/Button";
import { Advice } from "./Advice";
import type { Hint } from "./hint";
import { canUndo, position, undo } from "./notes";
import { SetUp } from "./SetUp";

export function HelpScreen() {
  const now = position();
  const { pattern, missed, lives } = now;
  // It runs during set-up too: a contradiction is named at once, and the answer is ready when it is wanted.
  const task = useTask<Hint>("hangman.hint", { list: listChoice.value, pattern, missed, lives });
  return (
    <div class="stack help">
      <div class="row spread">
        <h1>Help with my game</h1>
        <Button icon="undo" label="Undo" disabled={!canUndo()} onClick={undo} />
      </div>
      {now.editing || textParam("pattern") ? (
        <SetUp now={now} task={task} />
      ) : (
        <Advice key={JSON.stringify(now)} now={now} task={task} />
      )}
    </div>
  );
}
