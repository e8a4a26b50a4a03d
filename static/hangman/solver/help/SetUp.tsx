import { useState } from "preact/hooks";
import { MOST_LIVES_SETTING } from "#generated/limits.json";
import { listChoice } from "../../../lists/choice";
import { marked, t } from "../../../messages";
import { TaskStatus } from "../../../python/TaskStatus";
import type { Task } from "../../../python/useTask";
import { textParam } from "../../../routes";
import { announce } from "../../../ui/announce";
import { spoken, squaresOf } from "../../../ui/Board";
import { Button } from "../../../ui/Button";
import { Stepper } from "../../../ui/settings";
import { CalledKeys, useTypedLetters } from "./CalledKeys";
import { GivenQuestion, GivenSetting, mayBeGiven } from "./GivenLetters";
import type { Hint } from "./hint";
import { PastePattern } from "./PastePattern";
import { BLANK, change, livesLeft, newGame, type Position, position, withLetter } from "./savedPosition";
import { TappableBoard } from "./TappableBoard";
import { TopicSetting } from "./TopicSetting";

const LONGEST_WORD = 45;

/** Where someone copies out the game that they are stuck in. */
export function SetUp({ now, task }: { now: Position; task: Task<Hint> }) {
  const { pattern, missed } = now;
  const { lang } = listChoice.value;
  // Undo or a pasted pattern may take the chosen tile away, so a choice holds for one board only.
  const [chosen, choose] = useState<{ place?: number; pattern?: string }>({});
  const place = chosen.pattern === pattern ? chosen.place : undefined;
  const setPlace = (place?: number) => choose({ place, pattern });

  // Advice must not be for the board that a pasted pattern is about to replace.
  const [readingPasted, setReadingPasted] = useState(false);
  const awaitsPattern = readingPasted || textParam("pattern") !== "";

  function press(letter: string) {
    if (place !== undefined) change({ pattern: withLetter(pattern, [place], letter) });
    else if (missed.includes(letter)) change({ missed: missed.replace(letter, "") });
    else change({ missed: missed + letter });
    setPlace(undefined);
    announce(described(position(), lang));
  }
  useTypedLetters(lang, press);

  return (
    <>
      <WordLengths pattern={pattern} onChange={(pattern) => change({ pattern })} />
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
            {marked(t("help.prompt"), (word) => (
              <b>{word}</b>
            ))}
          </p>
        ) : (
          <>
            <b>{t("help.which")}</b>
            <Button look="quiet" onClick={() => press(BLANK)}>
              {t("help.leaveBlank")}
            </Button>
          </>
        )}
      </div>
      <div data-once>
        <CalledKeys now={now} lang={lang} onPress={press} />
      </div>
      <TaskStatus task={task} except={["running"]} />
      <Stepper
        label={t("help.livesLeft")}
        value={livesLeft(now)}
        least={1}
        most={MOST_LIVES_SETTING}
        onChange={(left) => change({ lives: left + missed.length })}
      />
      <Button
        look="primary"
        disabled={task.state === "refused" || awaitsPattern}
        onClick={() => change({ editing: false })}
      >
        {t("help.ask")}
      </Button>
      {mayBeGiven(now) ? <GivenQuestion now={now} lang={lang} /> : <GivenSetting now={now} lang={lang} />}
      <TopicSetting now={now} />
      <PastePattern onReading={setReadingPasted} />
      <Button onClick={() => newGame()}>{t("help.newGame")}</Button>
    </>
  );
}

function described({ pattern, missed }: Position, lang: string): string {
  const misses = missed ? t("help.saidMissed", { letters: spoken(squaresOf(missed), lang) }) : t("help.saidNoMisses");
  return `${spoken(squaresOf(pattern), lang)}. ${misses}`;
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
          label={words.length > 1 ? t("help.word", { number: index + 1 }) : t("letters")}
          value={[...word].length}
          least={words.length > 1 ? 0 : 1}
          most={LONGEST_WORD}
          onChange={(length) => onChange(resize(index, length))}
        />
      ))}
      <div class="row">
        {words.length > 1 && (
          <Button look="quiet" onClick={() => onChange(words.slice(0, -1).join(" "))}>
            {t("help.removeWord")}
          </Button>
        )}
        <Button look="quiet" onClick={() => onChange(`${pattern} ${BLANK.repeat(4)}`)}>
          {t("help.addWord")}
        </Button>
      </div>
    </div>
  );
}
