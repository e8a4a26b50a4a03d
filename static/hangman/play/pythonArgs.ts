import { listChoice } from "../../lists/choice";
import type { Terms } from "./puzzle";

/** The arguments that every operation of api/coach.py takes. A list in another language is not worth fetching. */
export function coachArgs({ keyboard: { lang }, lives }: Terms) {
  return { lang, lives, ...(listChoice.value.lang === lang && { list: listChoice.value }) };
}

/** The arguments that tell api/play.py where to draw words from, and a name for that source. */
export function hostWords() {
  const list = listChoice.value;
  return { source: list.own ? `own-${list.own}` : list.lang, args: list.own ? { list } : { lang: list.lang } };
}
