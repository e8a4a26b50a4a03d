import { listChoice } from "../../lists/choice";
import type { Rules } from "../puzzle/puzzle";

/** The arguments that every operation of api/coach.py takes. Without an own list, it uses the standard one. */
export function coachArgs({ keyboard: { lang }, lives }: Rules) {
  const list = listChoice.value;
  return list.own && list.lang === lang ? { lang, lives, list } : { lang, lives };
}

/** The arguments that tell api/play.py where to draw words from, and a name for that source. */
export function hostWords() {
  const list = listChoice.value;
  return { source: list.own ? `own-${list.own}` : list.lang, args: list.own ? { list } : { lang: list.lang } };
}
