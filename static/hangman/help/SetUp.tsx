import { useState } from "preact/hooks";
import alphabets from "#generated/alphabets.json";
import { listChoice } from "../../lists/choice";
import { TaskStatus } from "../../python/TaskStatus";
import type { Task } from "../../python/useTask";
import { Button } from "../../ui/Button";
import { Keyboard, useTypedKeys } from "../../ui/Keyboard";
import { Stepper } from "../../ui/settings";
import { MOST_LIVES } from "../solver";
import type { Hint } from "./hint";
import { BLANK, change, livesLeft, type Position, withLetter } from "./notes";
import { PastePattern } from "./PastePattern";
import { TappableBoard } from "./TappableBoard";

const LONGEST_WORD = 45;

/** Where someone copies out the game that they are stuck in. */
export function SetUp({ now, task }: { now: Position; task: Task<Hint> }) {
  const { pattern, missed, lives } = now;
  const { lang } = listChoice.value;
  const { letters } = alphabets[lang as keyof typeof alphabets];
  const [place, setPlace] = useState<number>();

  function press(letter: string) {
    if (place !== undefined) change({ pattern: withLetter(pattern, [place], letter) });
    else if (missed.includes(letter)) change({ missed: missed.replace(letter, "") });
    // Whoever is asking for help has a life left.
    else change({ missed: missed + letter, lives: Math.max(lives, missed.length + 2) });
    setPlace(undefined);
  }
  useTypedKeys((key) => {
    const letter = key.toLocaleLowerCase(lang);
    if (letters.includes(letter)) press(letter);
  });

  return (
    <>
      <WordLengths
        pattern={pattern}
        onChange={(pattern) => {
          setPlace(undefined);
          change({ pattern });
        }}
      />
      <TappableBoard
        pattern={pattern}
        lang={lang}
        chosen={place === undefined ? [] : [place]}
        canTap={() => true}
        onTap={(tapped) => setPlace(tapped === place ? undefined : tapped)}
      />
      <div class="row center prompt small" role="status">
        {place === undefined ? (
          <p>
            Tap a <b>tile</b> to fill in a letter you have found, or a <b>key</b> to mark a miss.
          </p>
        ) : (
          <>
            <b>Which letter goes there?</b>
            <Button look="quiet" onClick={() => press(BLANK)}>
              Leave it blank
            </Button>
          </>
        )}
      </div>
      <Keyboard
        letters={letters}
        lang={lang}
        stateOf={(letter) => (missed.includes(letter) ? "miss" : pattern.includes(letter) ? "hit" : undefined)}
        onPress={press}
      />
      <TaskStatus task={task} except={["running"]} />
      <Stepper
        label="Lives left"
        value={livesLeft(now)}
        least={1}
        most={MOST_LIVES}
        onChange={(left) => change({ lives: left + missed.length })}
      />
      <Button look="primary" disabled={task.state === "refused"} onClick={() => change({ editing: false })}>
        What should I call?
      </Button>
      <PastePattern />
    </>
  );
}

function WordLengths({ pattern, onChange }: { pattern: string; onChange: (pattern: string) => void }) {
  const words = pattern.split(" ");
  const resize = (index: number, length: number) =>
    words
      .map((word, at) => (at === index ? [...word, BLANK].slice(0, length).join("") : word))
      .filter(Boolean)
      .join(" ");
  return (
    <div class={words.length > 1 ? "word-lengths several" : "word-lengths"}>
      {words.map((word, index) => (
        <Stepper
          key={index}
          label={words.length > 1 ? `Word ${index + 1}` : "Letters"}
          value={[...word].length}
          least={words.length > 1 ? 0 : 1}
          most={LONGEST_WORD}
          onChange={(length) => onChange(resize(index, length))}
        />
      ))}
      <div class="row">
        {words.length > 1 && (
          <Button look="quiet" onClick={() => onChange(words.slice(0, -1).join(" "))}>
            Remove a word
          </Button>
        )}
        <Button look="quiet" onClick={() => onChange(`${pattern} ${BLANK.repeat(4)}`)}>
          Add a word
        </Button>
      </div>
    </div>
  );
}
