import type { PlayerResult } from "../puzzle/resultLink";

/** A result in one line that spoils nothing. */
export function headlineOf({ name, rounds }: PlayerResult): string {
  const who = name || "Someone";
  const won = rounds.filter((round) => round.won).length;
  if (rounds.length > 1) return `${who} got ${won} of ${rounds.length}`;
  return won ? `${who} got the word` : `${who} did not get the word`;
}
