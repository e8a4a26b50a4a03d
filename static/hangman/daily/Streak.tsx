import { count } from "../../ui/text";
import { streak } from "./daily";

export function Streak({ note }: { note?: string }) {
  const { current, best } = streak.value;
  return (
    <div class="center" data-testid="streak">
      <p>
        <b>{`Streak: ${count(current, "day")}.`}</b> {`Best: ${count(best, "day")}.`}
      </p>
      {note && <p class="muted small">{note}</p>}
    </div>
  );
}
