import "./stump.css";
import { HOME, href } from "../../routes";
import type { SharedGame } from "./link";
import { Replay } from "./Replay";

export { solverGameLink } from "./link";

export function SharedGameScreen({ value }: { value: SharedGame }) {
  return (
    <div class="stack">
      <div class="stack tight">
        <h1>The solver’s game</h1>
        <p class="muted">Someone gave the solver a secret. Can you guess it first?</p>
      </div>
      <Replay {...value} />
      <a class="button primary" href={href(HOME)}>
        Try to stump it yourself
      </a>
    </div>
  );
}
