import "./help.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { listChoice } from "../../lists/choice";
import { useTask } from "../../python/useTask";
import { textParam } from "../../routes";
import { Button } from "../../ui/Button";
import { Advice } from "./Advice";
import { SetUp } from "./SetUp";
import { canUndo, position, undo } from "./savedPosition";

export function HelpScreen() {
  const now = position();
  const { pattern, missed, lives } = now;
  // It runs during set-up too: a contradiction is named at once, and the answer is ready when it is wanted.
  const task = useTask("hangman.hint", { list: listChoice.value, pattern, missed, lives });
  const editing = now.editing || textParam("pattern") !== "";
  const step = editing ? "editing" : JSON.stringify(now);

  // Each step is drawn afresh, and a turn starts at its card.
  const screen = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const turn = screen.current?.querySelector<HTMLElement>(".turn");
    if (document.activeElement === document.body) turn?.focus({ preventScroll: true });
    scrollTo(0, 0);
    turn?.scrollIntoView({ block: "nearest" });
  }, [step]);

  return (
    <div ref={screen} class="stack help">
      <div class="row spread">
        <h1>Help with my game</h1>
        <Button icon="undo" label="Undo" disabled={!canUndo()} onClick={undo} />
      </div>
      {editing ? <SetUp now={now} task={task} /> : <Advice key={step} now={now} task={task} />}
    </div>
  );
}
