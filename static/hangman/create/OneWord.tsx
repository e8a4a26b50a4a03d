import type { ComponentChildren } from "preact";
import { TaskStatus } from "../../python/TaskStatus";
import { setParams } from "../../routes";
import { Button } from "../../ui/Button";
import { Form } from "../../ui/Form";
import { TextField } from "../../ui/TextField";
import { BLANK, type Draft, editOne, replaceRows, submitted } from "./draft";
import { MadeLink } from "./MadeLink";
import { pasted } from "./source";
import { useMade } from "./useMade";

export function OneWord({ draft, options }: { draft: Draft; options: ComponentChildren }) {
  const [entry = BLANK] = draft.entries;
  const asked = submitted.value === entry;
  const blank = !entry.answer.trim();
  const { task, made, faultIn } = useMade(asked && !blank ? [entry] : [], draft.lang);
  const submit = () => {
    if (task.state === "failed" || task.state === "stopped") task.retry();
    submitted.value = entry;
  };

  // A field of one line would run a pasted list together into a single secret.
  const takePastedList = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (entry.answer || !text.trim().includes("\n")) return;
    event.preventDefault();
    pasted.value = [pasted.value.trimEnd(), text].filter(Boolean).join("\n");
    replaceRows([]);
    setParams({ set: true });
  };

  return (
    <>
      <Form onSubmit={submit}>
        <TextField
          label="Secret word or phrase"
          lang={draft.lang}
          value={entry.answer}
          onInput={(answer) => editOne({ answer })}
          onPaste={takePastedList}
          error={asked && blank ? "Type a word or phrase first." : faultIn(0, "answer")}
        >
          <Button submit look={made ? undefined : "primary"}>
            Create link
          </Button>
        </TextField>
        <TextField
          label="Clue (if you like)"
          value={entry.clue}
          onInput={(clue) => editOne({ clue })}
          error={faultIn(0, "clue")}
        />
      </Form>
      {options}
      <TaskStatus task={task} doing="Making the link" />
      {made && <MadeLink made={made} draft={draft} />}
    </>
  );
}
