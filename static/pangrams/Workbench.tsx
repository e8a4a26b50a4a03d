import { useEffect, useState } from "preact/hooks";
import { hasList, listChoice } from "../lists/choice";
import { ADD } from "../lists/paths";
import { TaskStatus } from "../python/TaskStatus";
import { useTask } from "../python/useTask";
import { href } from "../routes";
import { Button } from "../ui/Button";
import { CopyButton } from "../ui/CopyButton";
import { Icon } from "../ui/Icon";
import { More } from "../ui/More";
import { Notice } from "../ui/Notice";
import { TextField } from "../ui/TextField";
import { count } from "../ui/text";
import { Rulings } from "./Options";
import { Progress, sizeOf, steady } from "./Progress";
import type { Checked, Finished, Suggestion } from "./results";
import { ChallengeButton, SharePangram } from "./SharedPangram";
import { spelt } from "./Strip";
import { currentLimits } from "./settings";
import { useDraft } from "./useDraft";
import { moreEffort } from "./useSearch";
import { printed } from "./Words";

export function Workbench() {
  const list = listChoice.value;
  const { include: _, ...limits } = currentLimits();
  const [text, setText] = useDraft("text");
  const [finishing, setFinishing] = useState<{ text: string; effort: number }>();
  const write = (typed: string) => {
    setFinishing(undefined);
    setText(typed);
  };

  const check = useTask("workbench.check", hasList.value ? { list, text } : { lang: list.lang, text });
  const suggest = useTask("workbench.suggest", hasList.value && text.trim() ? { list, text, ...limits } : null);
  const finish = useTask("pangram.finish", finishing ? { list, ...limits, ...finishing } : null);
  const checked = steady(check);
  const finished = finish.result ?? finish.progress?.best;
  useEffect(() => finished && setText(finished.text), [finished?.text]);

  return (
    <>
      <div class="stack">
        <TextField
          label="Your pangram"
          value={text}
          onInput={write}
          rows={2}
          lang={list.lang}
          placeholder="Start typing, or paste one to check"
          error={check.state === "refused" ? check.error : undefined}
        />
        <Progress checked={checked} lang={list.lang} />
      </div>
      {finish.state === "idle" ? (
        <TaskStatus task={check} doing="Checking" except={["refused"]} />
      ) : (
        <TaskStatus task={finish} doing="Looking for the shortest finish" />
      )}
      {check.result && <TaskStatus task={suggest} except={["running"]} />}
      <Suggestions words={steady(suggest)} onPick={(word) => write(`${text.trimEnd()} ${word} `)} />
      {finishing && finish.result && (
        <FinishNote
          finished={finish.result}
          onSearchLonger={() => setFinishing({ ...finishing, effort: moreEffort(finishing.effort) })}
        />
      )}
      <div class="row fill">
        {finishing ? (
          <Button icon="undo" onClick={() => write(finishing.text)}>
            {finished ? "Undo the finish" : "Cancel"}
          </Button>
        ) : (
          <Button
            look="primary"
            icon="bulb"
            disabled={checked?.pangram || !hasList.value}
            onClick={() => setFinishing({ text, effort: 1 })}
          >
            Finish it for me
          </Button>
        )}
        {text.trim() && <CopyButton text={text.trim()} />}
      </div>
      {!hasList.value && (
        <p class="muted small center">
          Suggestions and finishes need <a href={href(ADD)}>a word list of your own</a>.
        </p>
      )}
      <Rulings withIncluded={false} />
      {checked && checked.findings.length > 0 && <Findings {...checked} />}
      {checked?.pangram ? (
        <More summary="Share it">
          <SharePangram
            words={printed(text, checked.parts)}
            summary={`${sizeOf(checked)}.`}
            start={checked.parts.slice(0, 2).map(({ word }) => word)}
          />
        </More>
      ) : (
        <ChallengeButton start={text.trim()} />
      )}
    </>
  );
}

function Suggestions({ words, onPick }: { words?: Suggestion[]; onPick: (word: string) => void }) {
  if (!words?.length) return null;
  return (
    <fieldset class="row center suggestions" aria-label="Words with the most missing letters">
      {words.map(({ word, covers }) => (
        <button key={word} type="button" class="chip" title={`brings ${spelt(covers)}`} onClick={() => onPick(word)}>
          <span lang={listChoice.value.lang}>{word}</span> <small>+{covers.length}</small>
        </button>
      ))}
    </fieldset>
  );
}

function FinishNote({ finished, onSearchLonger }: { finished: Finished; onSearchLonger: () => void }) {
  const { words, proved, missing, can_search_longer } = finished;
  return (
    <Notice
      tone={missing ? "warning" : "info"}
      action={can_search_longer ? { label: "Search longer", onClick: onSearchLonger } : undefined}
    >
      {words.length > 0 &&
        `Added ${count(words.length, "word")}: ${proved ? "proved the fewest letters" : "the best found"}. `}
      {missing ? `No allowed word has ${spelt(missing)}.` : !words.length && "There is nothing to add."}
    </Notice>
  );
}

function Findings({ findings }: Checked) {
  return (
    <dl class="card findings small" data-testid="findings">
      {findings.map(({ label, good, text }) => (
        <div key={label}>
          <dt class={good ? "good" : undefined}>
            <Icon name={good ? "check" : "minus"} />
            {label}
          </dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
