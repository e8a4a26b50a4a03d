import { useMemo, useRef } from "preact/hooks";
import { codeHref } from "../../links/address";
import { encode } from "../../links/code";
import { go, href, route, setParams, textParam } from "../../routes";
import { Button } from "../../ui/Button";
import { count } from "../../ui/text";
import { Game } from "../game/Game";
import { Totals } from "../game/Totals";
import { hangmanLink } from "../puzzle/link";
import type { Letter } from "../puzzle/puzzle";
import { dailyGames } from "../puzzle/savedGames";
import { type Day, spelt } from "./calendar";
import { DAILY_RULES, dailyLinkSet, dailyPuzzle, streak, today } from "./daily";

export function DailyScreen() {
  const day = useShownDay();
  const isToday = day === today.value;
  const code = useMemo(() => encode(hangmanLink, dailyLinkSet(day)), [day]);
  const playing = dailyGames.playing(day, dailyPuzzle(day), DAILY_RULES.lives);
  const guess = (letter: Letter) => {
    playing.onGuess(letter);
    if (textParam("day") !== day) setParams({ day }, { replace: true });
  };
  const { current, best } = streak.value;
  return (
    <Game
      key={day}
      {...playing}
      onGuess={guess}
      title={isToday ? "Today’s word" : spelt(day)}
      rules={DAILY_RULES}
      sharing={{ name: `Abecedary, ${spelt(day)}`, address: codeHref(code) }}
      next={
        <Button look="primary" onClick={() => go(isToday ? href("/hangman/play") : href(route.value.path))}>
          {isToday ? "Play another" : "Play today’s word"}
        </Button>
      }
    >
      <div class="stack tight">
        <p class="center" data-testid="streak">
          Streak: <b>{count(current, "day")}</b>. Best: <b>{count(best, "day")}</b>.
          {isToday && (
            <span class="muted small">
              <br />A new word comes tomorrow.
            </span>
          )}
        </p>
        <Totals />
      </div>
    </Game>
  );
}

/** Today, except that a game under way at midnight stays, through a reload too: its day is in the address. */
function useShownDay(): Day {
  const named = textParam("day");
  const [round] = dailyGames.game(named).rounds;
  const kept = useRef<Day>(undefined);
  if (round && round.won === undefined) kept.current = named;
  return kept.current === named ? named : today.value;
}
