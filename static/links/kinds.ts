/** Every kind of link, and the screen that shows it. */
import { type ComponentChild, type ComponentType, h } from "preact";
import { FriendsPuzzle } from "../hangman/play/FriendsPuzzle";
import { hangmanLink } from "../hangman/play/link";
import { solverGameLink } from "../hangman/stump/link";
import { SharedGameScreen } from "../hangman/stump/SharedGameScreen";
import { challengeLink, pangramLink } from "../pangrams/links";
import { PlayChallenge } from "../pangrams/PlayChallenge";
import { SharedPangram } from "../pangrams/SharedPangram";
import { type LinkKind, open } from "./code";
import { LinkError } from "./errors";

const KINDS = [
  shownBy(hangmanLink, FriendsPuzzle),
  shownBy(solverGameLink, SharedGameScreen),
  shownBy(pangramLink, SharedPangram),
  shownBy(challengeLink, PlayChallenge),
];

function shownBy<T>(kind: LinkKind<T>, component: ComponentType<{ value: T; code: string }>) {
  return {
    tag: kind.tag,
    draw: (payload: unknown, code: string) => h(component, { value: kind.unpack(payload), code }),
  };
}

/** The screen that a code opens. Throws a LinkError if there is none. */
export function screenFor(code: string): ComponentChild {
  const { tag, payload } = open(code);
  const kind = KINDS.find((known) => known.tag === tag);
  if (!kind) throw new LinkError("newer");
  return kind.draw(payload, code);
}
