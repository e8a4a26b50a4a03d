import { useMemo, useRef } from "preact/hooks";
import { codeHref } from "../../links/address";
import { encode } from "../../links/code";
import { go, href, route, setParams, textParam } from "../../routes";
import { Button } from "../../ui/Button";
import { count } from "../../ui/text";
import { Game } from "../game/Game";
import { Totals } from "../game/Totals";
import { hangmanLink } from "../puzzle/link";
import type { Guess } from "../puzzle/round";
import { dailyGames } from "../puzzle/savedGames";
import { type Day, spelt } from "./calendar";
import { DAILY_RULES, dailyLinkSet, dailyPuzzle, openDays, streak, today } from "./daily";

export function DailyScreen() {
  const day = useShownDay();
  const isToday = day === today.value;
  const code = useMemo(() => encode(hangmanLink, dailyLinkSet(day)), [day]);
  const playing = dailyGames.playing(day, dailyPuzzle(day), DAILY_RULES);
  const guess = (guess: Guess) => {
    playing.onGuess(guess);
    if (textParam("day") !== day) setParams({ day }, { replace: true });
  };
  const { current, best } = streak.value;
  return (
    <Game
      key={day}
      {...playing}
      onGuess={guess}
      title={isToday ? "Today’s word" : spelt(day)}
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

/**
 * Today, unless the address names another day: that of a game under way at midnight, which stays through a reload too,
 * or that of a link from further east.
 */
function useShownDay(): Day {
  const named = textParam("day");
  const [round] = dailyGames.game(named).rounds;
  const kept = useRef<Day>(undefined);
  if ((round && round.won === undefined) || openDays().slice(1).includes(named)) kept.current = named;
  return kept.current === named ? named : today.value;
}
