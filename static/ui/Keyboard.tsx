import { useLayoutEffect } from "preact/hooks";

export type KeyState = "hit" | "miss" | "suggested";

const DESCRIPTIONS = { hit: "in the word", miss: "not in the word", suggested: "suggested" };
const ROWS = 4;

interface Props {
  letters: string;
  lang?: string;
  stateOf: (letter: string) => KeyState | undefined;
  onPress: (letter: string) => void;
  /** Keys that have been called do nothing more. */
  once?: boolean;
}

/** On-screen keys in alphabetical order: a child can find them, and they are wider than QWERTY's. */
export function Keyboard({ letters, lang, stateOf, onPress, once }: Props) {
  const keys = [...letters];
  return (
    <fieldset class="keyboard" aria-label="Letters" style={{ "--columns": Math.max(7, Math.ceil(keys.length / ROWS)) }}>
      {keys.map((letter) => {
        const state = stateOf(letter);
        const spent = once && (state === "hit" || state === "miss");
        return (
          <button
            key={letter}
            type="button"
            class={`key ${state ?? ""}`}
            lang={lang}
            data-letter={letter}
            aria-label={letter}
            title={state && DESCRIPTIONS[state]}
            aria-disabled={spent || undefined}
            onClick={() => spent || onPress(letter)}
          >
            {letter}
          </button>
        );
      })}
    </fieldset>
  );
}

/** Calls back with each character typed on a real keyboard, unless it is meant for a field or a dialog. */
export function useTypedKeys(onKey: (character: string) => void): void {
  // An ordinary effect waits for the next frame, and a quick second key would be played on the board before the first.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      const shortcut = event.metaKey || (event.ctrlKey && !event.getModifierState("AltGraph"));
      const elsewhere = event.target instanceof Element && event.target.closest(".input, dialog");
      if (!shortcut && !elsewhere && [...event.key].length === 1) onKey(event.key);
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [onKey]);
}
