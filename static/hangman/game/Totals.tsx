import { count } from "../../ui/text";
import { totals } from "../puzzle/savedGames";

export function Totals() {
  const { played, won } = totals.value;
  return (
    <p class="muted small center" data-testid="totals">
      On this device you have won {won.toLocaleString("en")} of {count(played, "game")}.
    </p>
  );
}
