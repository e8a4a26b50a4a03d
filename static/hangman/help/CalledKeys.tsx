import { alphabetOf } from "../../lists/catalogue";
import { Keyboard, type KeyState, useTypedKeys } from "../../ui/Keyboard";
import type { Position } from "./savedPosition";

export function stateIn({ pattern, missed }: Position, letter: string): KeyState | undefined {
  return missed.includes(letter) ? "miss" : pattern.includes(letter) ? "hit" : undefined;
}

/** The alphabet, with what has been found and missed marked. */
export function CalledKeys(props: { now: Position; lang: string; onPress: (letter: string) => void; once?: boolean }) {
  const { now, lang, ...rest } = props;
  return <Keyboard letters={alphabetOf(lang)} lang={lang} stateOf={(letter) => stateIn(now, letter)} {...rest} />;
}

export function useTypedLetters(lang: string, onLetter: (letter: string) => void): void {
  useTypedKeys((key) => {
    const letter = key.toLocaleLowerCase(lang);
    if (alphabetOf(lang).includes(letter)) onLetter(letter);
  });
}
