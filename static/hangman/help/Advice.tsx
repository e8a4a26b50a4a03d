import { useState } from "preact/hooks";
import { listChoice } from "../../lists/choice";
import { TaskStatus } from "../../python/TaskStatus";
import type { Task } from "../../python/useTask";
import { useAnnouncement } from "../../ui/announce";
import { spoken, squaresOf, Tile } from "../../ui/Board";
import { Button } from "../../ui/Button";
import { More } from "../../ui/More";
import { count, percent } from "../../ui/text";
import { WordChances } from "../solver/chances";
import { CalledKeys, stateIn, useTypedLetters } from "./CalledKeys";
import type { Hint } from "./hint";
import { BLANK, change, livesLeft, NEW_GAME, type Position, withLetter } from "./savedPosition";
import { TappableBoard } from "./TappableBoard";

const WORDS_SHOWN = 12;

/** One turn: the letter to call, and then what came of it. */
export function Advice({ now, task }: { now: Position; task: Task<Hint> }) {
  const { pattern, missed, calling } = now;
  const { lang } = listChoice.value;
  const [places, setPlaces] = useState<number[]>([]);
  const hint = task.result;
  const letter = calling ?? hint?.letter ?? "";
  const name = spoken([{ text: letter }], lang);
  const chance = hint?.letters.find((known) => known.letter === letter)?.chance;
  const odds = chance === undefined ? "" : `${percent(chance)} chance`;
  const heading = `${calling ? "You called" : "Call"} ${name}`;
  const waiting = task.state === "running" ? "Thinking…" : "No letter yet";
  const left = livesLeft(now);
  const solved = !pattern.includes(BLANK);

  useAnnouncement(hint && `${spoken(squaresOf(pattern), lang)}. ${solved ? "Solved!" : `${heading}. ${odds}`}`);

  const callInstead = (calling: string) => {
    if (!solved && !stateIn(now, calling) && calling !== letter) change({ calling });
  };
  useTypedLetters(lang, callInstead);

  return (
    <>
      <section class="card stack snug turn" tabIndex={-1} aria-label="This turn">
        {solved ? (
          <h2 class="center">Solved!</h2>
        ) : (
          <div class="call" data-testid="call">
            <span lang={lang}>
              <Tile text={letter || BLANK} look={letter ? "fresh" : undefined} />
            </span>
            <div>
              <h2>{letter ? heading : waiting}</h2>
              <p class="muted">{odds}</p>
            </div>
          </div>
        )}
        <TappableBoard
          pattern={withLetter(pattern, places, letter)}
          lang={lang}
          chosen={places}
          canTap={(shown) => shown === BLANK || shown === letter}
          onTap={(place) => {
            if (letter) setPlaces(places.includes(place) ? places.filter((at) => at !== place) : [...places, place]);
          }}
        />
        <p class="row center small standing">
          {missed && (
            <span class="missed-letters">
              Missed <b lang={lang}>{spoken(squaresOf(missed), lang)}</b>
            </span>
          )}{" "}
          <span>{left ? `${count(left, "life", "lives")} left` : "No lives left, but you can go on"}</span>
        </p>
        {!solved && (
          <div class="stack tight">
            <p class="center muted small">Tap each place where it appeared.</p>
            <div class="replies">
              <Button disabled={!letter} onClick={() => change({ missed: missed + letter })}>
                Not there
              </Button>
              <Button
                look="primary"
                disabled={places.length === 0}
                onClick={() => change({ pattern: withLetter(pattern, places, letter) })}
              >
                Next letter
              </Button>
            </div>
          </div>
        )}
        <TaskStatus task={task} doing="Thinking" />
      </section>
      {hint && !solved && <LikelyWords hint={hint} lang={lang} />}
      {!solved && (
        <More summary="I called another letter">
          <CalledKeys now={now} lang={lang} onPress={callInstead} once />
        </More>
      )}
      <div class="row fill">
        <Button icon="pencil" onClick={() => change({ editing: true })}>
          Edit board
        </Button>
        <Button look={solved ? "primary" : undefined} onClick={() => change(NEW_GAME)}>
          New game
        </Button>
      </div>
    </>
  );
}

function LikelyWords({ hint, lang }: { hint: Hint; lang: string }) {
  const open = hint.words.filter(({ pattern }) => pattern.includes(BLANK));
  return (
    <section class="stack likely" aria-label="Likely words" data-testid="likely-words">
      {open.map(({ pattern, count: fitting, candidates }, index) => (
        <div key={index} class="stack tight">
          <h3>
            {fitting ? count(fitting, "word fits", "words fit") : "No known word fits"}{" "}
            {hint.words.length > 1 && <span class="muted blanks">{pattern}</span>}
          </h3>
          <WordChances words={candidates.slice(0, Math.max(4, WORDS_SHOWN / open.length))} lang={lang} />
        </div>
      ))}
      <p class="muted small">{hint.reason}</p>
    </section>
  );
}
