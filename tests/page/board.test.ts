import { expect, test } from "vitest";
import { withWholeEmoji } from "../../static/ui/Board";

test.each([[["👨‍👩‍👧", "_"]], [["a", "👍🏽", "❤️"]], [["🇫🇷", "🇩🇪", " ", "1️⃣"]], [["🏴󠁧󠁢󠁷󠁬󠁳󠁿", "!", "_"]]])(
  "each of %j is one tile, though a puzzle has a cell for each code point",
  (tiles) => {
    const squares = [...tiles.join("")].map((text) => ({ text }));
    expect(withWholeEmoji(squares).map(({ text }) => text)).toEqual(tiles);
  },
);
