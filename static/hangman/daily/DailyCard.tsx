import "./daily.css";
import { href } from "../../routes";
import { Board } from "../../ui/Board";
import { Icon } from "../../ui/Icon";
import { count } from "../../ui/text";
import { boardOf, NEW_ROUND, scoreOf } from "../puzzle/round";
import { dailyGames } from "../puzzle/savedGames";
import { dailyPuzzle, streak, today } from "./daily";

/** Today's word as it stands, for the home page. */
export function DailyCard() {
  const puzzle = dailyPuzzle(today.value);
  const [round = NEW_ROUND] = dailyGames.game(today.value).rounds;
  const over = round.won !== undefined;
  const { current } = streak.value;
  const ended = round.won ? `Won with ${scoreOf(puzzle, round)}` : "Better luck tomorrow";
  const underWay = round.guesses ? "Keep going!" : "Can you guess it?";
  const squares = boardOf(puzzle, round.guesses).map((text) => ({ text }));
  return (
    <a class="card daily-card" href={href("/hangman/daily")} data-testid="daily-card">
      <div class="stack tight">
        <h2>Today’s word</h2>
        {/* Someone looking on may not have played yet. */}
        {!over && <Board squares={squares} lang="en" testId="daily-board" />}
        <p class="muted small">
          {over ? ended : underWay}
          {current > 0 && ` · Streak: ${count(current, "day")}`}
        </p>
      </div>
      <span class="button">
        <Icon name={over ? "check" : "play"} />
        {over ? "See" : "Play"}
      </span>
    </a>
  );
}
