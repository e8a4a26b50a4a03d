import { Tile } from "../../ui/Board";

export interface Move {
  letter: string;
  hit: boolean;
  text: string;
}

/** A remark on each guess of a finished game. */
export function Moves({ moves, lang }: { moves: (Move & { figure: string })[]; lang: string }) {
  return (
    <ol class="plain played">
      {moves.map(({ letter, hit, figure, text }) => (
        <li key={letter}>
          <span lang={lang}>
            <Tile text={letter} look={hit ? undefined : "missed"} />
          </span>
          <p class="small">
            <b>
              {hit ? "Hit" : "Miss"} · {figure}
            </b>
            <br />
            {text}
          </p>
        </li>
      ))}
    </ol>
  );
}
