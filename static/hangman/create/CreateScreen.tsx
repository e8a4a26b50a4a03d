import { useState } from "preact/hooks";
import { DEFAULT_LIVES, MOST_PUZZLE_LIVES } from "#generated/limits.json";
import { LANGS, LANGUAGES, languageName } from "../../lists/catalogue";
import { listChoice } from "../../lists/choice";
import { TaskStatus } from "../../python/TaskStatus";
import { useTask } from "../../python/useTask";
import { choiceParam, flagParam, numberParam, setParams } from "../../routes";
import { Button } from "../../ui/Button";
import { Form } from "../../ui/Form";
import { More } from "../../ui/More";
import { Segments, Select, Switch } from "../../ui/settings";
import { TextField } from "../../ui/TextField";
import { count } from "../../ui/text";
import { LivesSetting } from "../LivesSetting";
import { draft, edit } from "./draft";
import { MadeLink } from "./MadeLink";

const SIZES = [
  { value: "one", label: "One word" },
  { value: "set", label: "Class set" },
];

export function CreateScreen() {
  const isSet = flagParam("set");
  const lives = numberParam("lives", DEFAULT_LIVES, 1, MOST_PUZZLE_LIVES);
  const helped = !flagParam("unaided");
  const lang = choiceParam("lang", [listChoice.value.lang, ...LANGS]);

  // A link is shown only while the fields still say what it holds.
  const { secret, clue, text } = draft.value;
  const typed = isSet ? { text } : { secret, clue };
  const [submitted, setSubmitted] = useState<string>();
  const args = submitted === JSON.stringify(typed) ? { ...typed, lang } : null;
  const task = useTask(isSet ? "puzzles.make_set" : "puzzles.make", args);
  const error = task.state === "refused" ? task.error : undefined;
  const submit = () =>
    task.state === "failed" || task.state === "stopped" ? task.retry() : setSubmitted(JSON.stringify(typed));

  // A field of one line would run a pasted list together into a single secret.
  const takePastedList = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (secret || !text.trim().includes("\n")) return;
    event.preventDefault();
    edit({ text: [draft.value.text.trimEnd(), text].filter(Boolean).join("\n") });
    setParams({ set: true });
  };

  const create = (
    <Button submit look={task.result ? undefined : "primary"}>
      Create link
    </Button>
  );
  return (
    <section class="stack">
      <h1>Make a puzzle</h1>
      <Segments
        label="How many words"
        value={isSet ? "set" : "one"}
        options={SIZES}
        onChange={(size) => setParams({ set: size === "set" })}
      />
      <Form onSubmit={submit}>
        {isSet ? (
          <>
            <TextField
              label="Words, one a line"
              rows={6}
              lang={lang}
              value={text}
              onInput={(text) => edit({ text })}
              error={error}
              placeholder={"walrus: it has tusks\nguinea pig\notter - it swims on its back"}
              hint="Up to 30. A clue can follow a colon or a dash, or paste two columns from a spreadsheet."
            />
            {create}
          </>
        ) : (
          <>
            <TextField
              label="Secret word or phrase"
              lang={lang}
              value={secret}
              onInput={(secret) => edit({ secret })}
              onPaste={takePastedList}
              error={error}
            >
              {create}
            </TextField>
            <TextField label="Clue (if you like)" value={clue} onInput={(clue) => edit({ clue })} />
          </>
        )}
      </Form>
      <More summary={`${count(lives, "life", "lives")}, ${languageName(lang)}, hints ${helped ? "on" : "off"}`}>
        <LivesSetting lives={lives} most={MOST_PUZZLE_LIVES} />
        <Switch
          label="Hints and review"
          hint="With these off, players download almost nothing."
          value={helped}
          onChange={(on) => setParams({ unaided: !on })}
        />
        <Select label="Language" value={lang} options={LANGUAGES} onChange={(lang) => setParams({ lang })} />
      </More>
      <TaskStatus task={task} doing="Making the link" except={["refused"]} />
      {task.result && <MadeLink made={task.result} lives={lives} helped={helped} />}
    </section>
  );
}
