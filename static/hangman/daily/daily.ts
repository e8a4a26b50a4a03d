/** The daily word. Its schedule is in the bundle, so it plays without Python. */

import { computed, signal } from "@preact/signals";
import schedule from "#generated/daily.json";
import { DEFAULT_LIVES } from "#generated/limits.json";
import { type Puzzle, type PuzzleSet, plainCells, type Rules } from "../puzzle/puzzle";
import { dailyGames } from "../puzzle/savedGames";
import { type Day, daysAfter, daysBetween, localDay, spelt, streaks } from "./calendar";
import { DAILY_CLUE } from "./clue";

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
  return { ...DAILY_RULES, puzzles: [{ ...dailyPuzzle(day), clue: DAILY_CLUE + spelt(day) }] };
}

/** Today, and the days that have begun further east: the first time zone is 26 hours ahead of the last. */
export function openDays(): Day[] {
  return [0, 1, 2].map((days) => daysAfter(today.value, days));
}

/** The day whose shared link this is, if that day's game can still count. */
export function openDayOf(set: PuzzleSet): Day | undefined {
  const summary = ({ lives, helped, given, title, puzzles }: PuzzleSet) =>
    JSON.stringify([lives, helped, given, title, puzzles]);
  return openDays().find((day) => summary(set) === summary(dailyLinkSet(day)));
}
