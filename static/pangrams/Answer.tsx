import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { count } from "../ui/text";
import type { Found, Pangram } from "./results";
import { Strip, spelt } from "./Strip";
import { rule } from "./settings";
import { printed, Spelling, Words, whatItBrings } from "./Words";

export function wordsOf({ text, parts }: Pangram, { mode }: Found) {
  return printed(text, parts, mode.startsWith("ladder"));
}

interface Props {
  found: Found;
  pangram: Pangram;
  lang: string;
  picked?: number;
  onPick: (place?: number) => void;
}

/** One pangram, or the nearest thing to one. */
export function Answer({ found, pangram, lang, picked, onPick }: Props) {
  return (
    <>
      <Words words={wordsOf(pangram, found)} lang={lang} picked={picked} onPick={onPick} />
      <Strip lang={lang} parts={pangram.parts} picked={picked} />
      {found.pangrams.length ? <Summary {...found} /> : <Shortfall {...pangram} />}
    </>
  );
}

export function WordActions({ part, onDone }: { part: Pangram["parts"][number]; onDone: () => void }) {
  const act = (...ruling: Parameters<typeof rule>) => {
    rule(...ruling);
    onDone();
  };
  return (
    <div class="word-actions row fill">
      <p class="small" role="status">
        <b>{part.word}</b> {whatItBrings(part)}
      </p>
      <Button icon="check" onClick={() => act([part.word], part.included ? undefined : "include")}>
        {part.included ? "Stop keeping" : "Keep it"}
      </Button>
      <Button icon="close" onClick={() => act([part.word], "exclude")}>
        Ban it
      </Button>
    </div>
  );
}

function Summary({ summary, proved }: Found) {
  return (
    <p class={proved ? "pangram-size good" : "pangram-size"} data-testid="summary">
      {proved && <Icon name="check" />}
      {summary}
    </p>
  );
}

function Shortfall({ words, letters, lacks }: Pangram) {
  return (
    <p class="pangram-size short" data-testid="summary">
      The nearest: {count(words.length, "word")}, {count(letters, "letter")}
      {lacks && `, but no ${spelt(lacks)}`}.
    </p>
  );
}

export function AnswerList({ found, lang }: { found: Found; lang: string }) {
  return (
    <>
      <div class="row spread">
        <h2>{count(found.pangrams.length, "pangram")}</h2>
        <span class="muted small">letters</span>
      </div>
      {found.no_more && <p class="muted small">There are no others as good.</p>}
      <ol class="pangram-list" lang={lang} data-testid="pangram-list">
        {found.pangrams.map((pangram) => (
          <li key={pangram.text} data-note={pangram.letters}>
            <p>
              {found.mode.startsWith("ladder")
                ? wordsOf(pangram, found).map((word, place) => [place > 0 && " ", <Spelling key={place} {...word} />])
                : pangram.text}
            </p>
          </li>
        ))}
      </ol>
      {(found.proved || found.can_search_longer) && <p class="muted small">The first has {found.summary}</p>}
    </>
  );
}
