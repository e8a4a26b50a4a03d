/** The two kinds of pangram link. Neither layout may change: a new one takes a new tag. */
import type { LinkKind } from "../links/code";
import { ensure, flag, list, oneOf, text, whole } from "../links/shape";
import { LANGS } from "../lists/catalogue";
import type { Printed } from "./Words";

const LONGEST_TEXT = 200;
const LONGEST_ANSWER = 2000;
const MOST_WORDS = 2000;

export interface SharedResult {
  lang: string;
  summary: string;
  words: Printed[];
}

/** [lang, summary, [[word as printed, the letters it brings, the place of a ladder's bold letter?], …]] */
export const pangramLink: LinkKind<SharedResult> = {
  tag: "p",

  pack: ({ lang, summary, words }) => [
    lang,
    summary,
    words.map(({ text, brings, bold }) => (bold === undefined ? [text, brings] : [text, brings, bold])),
  ],

  unpack(payload) {
    const [lang, summary, words] = list(payload, 3, 3);
    return {
      lang: oneOf(lang, LANGS),
      summary: text(summary, LONGEST_TEXT),
      words: list(words, 1, MOST_WORDS).map(unpackWord),
    };
  },
};

function unpackWord(payload: unknown): Printed {
  const [shown, brings, bold] = list(payload, 2, 3);
  const word = { text: text(shown, LONGEST_TEXT), brings: text(brings, LONGEST_TEXT) };
  ensure(word.text.trim());
  return bold === undefined ? word : { ...word, bold: whole(bold, 0, [...word.text].length - 1) };
}

export interface Challenge {
  lang: string;
  /** The name of a bundled list, which is used with its family filter on. */
  listName: string;
  start: string;
  /** The letters in `answer`. */
  par: number;
  answer: string;
  proved: boolean;
}

/** [lang, list name, start, par, answer, proved] */
export const challengeLink: LinkKind<Challenge> = {
  tag: "c",

  pack: ({ lang, listName, start, par, answer, proved }) => [lang, listName, start, par, answer, Number(proved)],

  unpack(payload) {
    const [lang, listName, start, par, answer, proved] = list(payload, 6, 6);
    const challenge = {
      lang: oneOf(lang, LANGS),
      listName: text(listName, 30),
      start: text(start, LONGEST_TEXT),
      par: whole(par, 1, LONGEST_ANSWER),
      answer: text(answer, LONGEST_ANSWER),
      proved: flag(proved),
    };
    ensure(/^[a-z]+$/.test(challenge.listName) && challenge.start.trim() && challenge.answer.trim());
    return challenge;
  },
};

export function listOf({ lang, listName }: Pick<Challenge, "lang" | "listName">) {
  return { name: listName, lang, family: true };
}
