/** How likely the solver thinks each letter and word is. */
import "./chances.css";
import { Tile } from "../ui/Board";
import { percent } from "../ui/text";
import type { LetterChance, WordChance } from "./solver";

export function LetterChances({ letters, called, lang }: { letters: LetterChance[]; called?: string; lang: string }) {
  return (
    <ul class="plain letter-chances" lang={lang}>
      {letters.map(({ letter, chance }) => (
        <li key={letter} class={letter === called ? "called" : undefined}>
          <Tile text={letter} />
          <span class="bar" style={{ "--share": chance }} />
          <span>{percent(chance)}</span>
        </li>
      ))}
    </ul>
  );
}

export function WordChances({ words, lang }: { words: WordChance[]; lang: string }) {
  return (
    <ul class="plain row word-chances" lang={lang}>
      {words.map(({ word, chance }) => (
        <li key={word} class="chip">
          {word} {chance >= 0.01 && <span class="muted small">{percent(chance)}</span>}
        </li>
      ))}
    </ul>
  );
}
