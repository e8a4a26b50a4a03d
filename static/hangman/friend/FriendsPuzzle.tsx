import { useLayoutEffect, useState } from "preact/hooks";
import { codeHref } from "../../links/address";
import { fingerprint } from "../../links/envelope";
import { go, href } from "../../routes";
import { Button } from "../../ui/Button";
import { isTodaysWord } from "../daily/daily";
import { Game } from "../game/Game";
import type { PuzzleSet } from "../puzzle/puzzle";
import { linkGames } from "../puzzle/savedGames";
import { SendOneBack } from "./SendOneBack";
import { Summary } from "./Summary";

export { hangmanLink } from "../puzzle/link";

interface Props {
  value: PuzzleSet;
  code: string;
}

/** What a hangman link opens. A shared daily word that is still today's counts toward the streak. */
export function FriendsPuzzle(props: Props) {
  const daily = isTodaysWord(props.value);
  useLayoutEffect(() => {
    if (daily) go(href("/hangman/daily"), { replace: true });
  }, [daily]);
  return daily ? null : <InTurn {...props} />;
}

function InTurn({ value: set, code }: Props) {
  const id = fingerprint(code);
  const { rounds } = linkGames.game(id);
  const { puzzles, lives, keyboard } = set;
  const several = puzzles.length > 1;
  const finished = rounds[puzzles.length - 1]?.won !== undefined;
  const [summing, setSumming] = useState(several && finished);
  const place = Math.max(0, Math.min(rounds.length, puzzles.length) - 1);
  const puzzle = puzzles[place];

  const startAgain = () => {
    setSumming(false);
    linkGames.changeGame(id, () => ({ rounds: [] }));
  };
  if (!puzzle || (summing && finished)) return <Summary {...{ set, rounds, code, startAgain }} />;

  const goOn = () => (finished ? setSumming(true) : linkGames.changeRound(id, place + 1, (round) => round));
  const next = (
    <Button look="primary" onClick={goOn}>
      {finished ? "See how you did" : "Next word"}
    </Button>
  );
  const title = several ? `Word ${place + 1} of ${puzzles.length}` : "A puzzle for you";
  return (
    <Game
      key={place}
      {...linkGames.playing(id, puzzle, lives, place)}
      title={title}
      rules={set}
      sharing={{ name: several ? `Abecedary, word ${place + 1}` : "Abecedary", address: codeHref(code) }}
      next={several ? next : <SendOneBack lang={keyboard.lang} />}
      footer={
        !several && (
          <Button look="quiet" icon="again" onClick={startAgain}>
            Start again
          </Button>
        )
      }
    />
  );
}
