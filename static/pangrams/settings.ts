/** The kinds of pangram that the screen offers, and which of them the address asks for. */
import { hasList, listChoice } from "../lists/choice";
import { choiceParam, flagParam, textParam } from "../routes";
import { ask } from "./address";

export const MODES = {
  sentence: { label: "Sentence", about: "A sentence with every letter of the alphabet." },
  shortest: { label: "Shortest", about: "The whole alphabet, in the fewest letters." },
  write: { label: "Write your own", about: "Try to use every letter of the alphabet." },
  random: { label: "Any words", about: "A word for each missing letter, until none is missing." },
  "fewest-words": { label: "Fewest words", about: "The whole alphabet, in the fewest words." },
  perfect: { label: "Perfect", about: "Every letter of the alphabet, exactly once." },
  "ladder-shortest": { label: "Shortest ladder", about: "Each word brings just one new letter, shown in bold." },
  "ladder-longest": { label: "Longest ladder", about: "Each word brings just one new letter, shown in bold." },
  naive: { label: "Blind luck", about: "Words at random until every letter turns up: a poor way." },
};

export type Mode = keyof typeof MODES;

const ALL_MODES = Object.keys(MODES) as Mode[];

function hasSentences(): boolean {
  const { lang, own } = listChoice.value;
  return lang === "en" && !own;
}

export function mainModes(): Mode[] {
  return [hasSentences() ? "sentence" : "random", "shortest", "write"];
}

/** Those under "More". Blind luck only shows how poor a way it is, so it is reached by its address alone. */
export function otherModes(): Mode[] {
  return ALL_MODES.filter((mode) => ![...mainModes(), "sentence", "naive"].includes(mode));
}

export function currentMode(): Mode {
  const canWrite = hasSentences() && !flagParam("abecedarian");
  const opening = canWrite ? "sentence" : hasList.value ? "shortest" : "write";
  return choiceParam<Mode>("mode", [opening, ...ALL_MODES.filter((mode) => mode !== "sentence")]);
}

/** Why the sentence that the address asks for is not shown, if it is not. */
export function whyNoSentence(): string | undefined {
  if (textParam("mode") !== "sentence" || currentMode() === "sentence") return undefined;
  const cause = hasSentences()
    ? "Too few words are abecedarian for a sentence"
    : "Sentences need a bundled English list";
  return `${cause}, so this is “${MODES[currentMode()].label}”.`;
}

export function setMode(mode: Mode): void {
  ask(mode === "sentence" ? { mode, abecedarian: false } : { mode });
}

/** No sentence can be made of abecedarian words, so asking for them leaves that mode. */
export function setAbecedarian(abecedarian: boolean): void {
  const mode = currentMode();
  ask({ abecedarian, mode: mode === "sentence" ? "random" : mode });
}

/** The controls are under the result, which on a phone has scrolled away by the time they are reached. */
export function showResult(): void {
  scrollTo(0, 0);
}
