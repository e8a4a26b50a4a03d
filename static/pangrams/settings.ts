/** The pangram screen's settings, which live in the address. */
import { hasList, listChoice } from "../lists/choice";
import { choiceParam, flagParam, numberParam, route, setParams } from "../routes";

export const PANGRAMS_PATH = "/pangrams";
export const CHALLENGE_PATH = "/pangrams/challenge";
export const LONGEST_MINIMUM = 20;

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

export const ALL_MODES = Object.keys(MODES) as Mode[];
export const MAIN_MODES: Mode[] = ["sentence", "shortest", "write"];

export function currentMode(): Mode {
  return choiceParam<Mode>("mode", [openingMode(), ...ALL_MODES]);
}

function openingMode(): Mode {
  const { lang, own } = listChoice.value;
  if (lang === "en" && !own && !flagParam("abecedarian")) return "sentence";
  return hasList.value ? "shortest" : "write";
}

export function setMode(mode: Mode): void {
  setParams(mode === "sentence" ? { mode, abecedarian: false } : { mode });
}

/** No sentence can be made of abecedarian words, so asking for them leaves that mode. */
export function setAbecedarian(abecedarian: boolean): void {
  const mode = currentMode();
  setParams({ abecedarian, mode: mode === "sentence" ? "random" : mode });
}

/** Named as Python's arguments are. */
export function currentLimits() {
  const { params } = route.value;
  return {
    abecedarian: flagParam("abecedarian"),
    min_length: numberParam("min", 1, 1, LONGEST_MINIMUM),
    include: params.getAll("include"),
    exclude: params.getAll("exclude"),
  };
}

export type Ruling = "include" | "exclude";

/** Keeps the words, bans them, or with no ruling leaves them to the search. */
export function rule(words: string[], ruling?: Ruling): void {
  const lower = (word: string) => word.toLocaleLowerCase(listChoice.value.lang);
  const ruled = new Map(words.map((word) => [lower(word), word]));
  const changed = (name: Ruling) => [
    ...currentLimits()[name].filter((word) => !ruled.has(lower(word))),
    ...(name === ruling ? ruled.values() : []),
  ];
  setParams({ include: changed("include"), exclude: changed("exclude") });
}

/** The controls are under the result, which on a phone has scrolled away by the time they are reached. */
export function showResult(): void {
  scrollTo(0, 0);
}
