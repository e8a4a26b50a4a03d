/** The daily word. Its schedule is in the bundle, so it plays without Python. */

import { computed, signal } from "@preact/signals";
import schedule from "#generated/daily.json";
import { DEFAULT_LIVES } from "#generated/limits.json";
import { type Puzzle, type PuzzleSet, plainCells, type Rules } from "../puzzle/puzzle";
import { dailyGames } from "../puzzle/savedGames";
import { type Day, daysBetween, localDay, spelt, streaks } from "./calendar";

export const DAILY_RULES: Rules = { keyboard: schedule.keyboard, lives: DEFAULT_LIVES, helped: true };

export const today = signal(localDay(new Date()));
const checkDate = () => {
  today.value = localDay(new Date());
};
// A phone stops a hidden tab's timers.
document.addEventListener("visibilitychange", checkDate);
setInterval(checkDate, 30_000);

export const streak = computed(() => {
  const results = new Map<Day, boolean>();
  for (const [day, { rounds }] of Object.entries(dailyGames.current.value.games)) {
    const won = rounds[0]?.won;
    if (won !== undefined && Date.parse(day)) results.set(day, won);
  }
  return streaks(results, today.value);
});

/** Past its last day, the schedule starts over. */
export function dailyPuzzle(day: Day): Puzzle {
  const { start, words, keyboard } = schedule;
  const answer = words.at(daysBetween(start, day) % words.length) ?? "";
  return { answer, clue: "", cells: plainCells(answer, keyboard) };
}

/** What a shared result links to: the word itself, so that it is the same one in any time zone, on any later day. */
export function dailyLinkSet(day: Day): PuzzleSet {
  return { ...DAILY_RULES, puzzles: [{ ...dailyPuzzle(day), clue: `The daily word for ${spelt(day)}` }] };
}

export function isTodaysWord(set: PuzzleSet): boolean {
  const summary = ({ lives, helped, puzzles }: PuzzleSet) => JSON.stringify([lives, helped, puzzles]);
  return summary(set) === summary(dailyLinkSet(today.peek()));
}
