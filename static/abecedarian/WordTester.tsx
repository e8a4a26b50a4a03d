import { listChoice } from "../lists/choice";
import { TaskStatus } from "../python/TaskStatus";
import { useTask } from "../python/useTask";
import { useAnnouncement } from "../ui/announce";
import { Board } from "../ui/Board";
import { Icon } from "../ui/Icon";
import { TextField } from "../ui/TextField";
import { useDraft } from "../ui/useDraft";

export function WordTester(order: { strict: boolean; reverse: boolean }) {
  const [word, setWord] = useDraft("word");
  const { lang } = listChoice.value;
  const task = useTask("abecedarian.judge", word.trim() ? { word, lang, ...order } : null);
  const judged = task.state === "running" ? task.latest : task.result;
  useAnnouncement(task.result?.verdict);
  return (
    <div class="stack word-tester">
      <TextField
        label="Test a word"
        value={word}
        onInput={setWord}
        lang={lang}
        error={task.state === "refused" ? task.error : undefined}
      />
      {!judged && <TaskStatus task={task} doing="Testing the word" except={["refused"]} />}
      {judged && (
        <div class="stack tight">
          <Board
            squares={[...judged.letters].map((text, place) => ({
              text,
              look: judged.breaks.includes(place) ? "missed" : undefined,
            }))}
            lang={lang}
            testId="tested-word"
          />
          <p class={judged.breaks.length ? "order broken" : "order"} data-testid="order">
            <Icon name={judged.breaks.length ? "close" : "check"} />
            {judged.verdict}
          </p>
        </div>
      )}
    </div>
  );
}
