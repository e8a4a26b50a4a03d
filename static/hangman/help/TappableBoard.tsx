import { spoken, squaresOf, Tile, TileWords, tileClass } from "../../ui/Board";

interface Props {
  pattern: string;
  lang: string;
  chosen: readonly number[];
  canTap: (shown: string) => boolean;
  onTap: (place: number) => void;
}

export function TappableBoard({ pattern, lang, chosen, canTap, onTap }: Props) {
  const squares = squaresOf(pattern);
  return (
    <fieldset class="board tappable" aria-label={spoken(squares, lang)} data-testid="board">
      <TileWords
        squares={squares}
        lang={lang}
        draw={(square, place) =>
          canTap(square.text) ? (
            <button
              key={place}
              type="button"
              class={tileClass(square)}
              data-letter={square.text}
              aria-label={`Place ${place + 1}: ${spoken([square], lang)}`}
              aria-pressed={chosen.includes(place)}
              onClick={() => onTap(place)}
            >
              {square.text}
            </button>
          ) : (
            <Tile key={place} {...square} />
          )
        }
      />
    </fieldset>
  );
}
