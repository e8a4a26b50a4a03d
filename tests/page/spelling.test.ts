import "./browser";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { contentOf } from "../../static/backup/file";
import { clueWithoutAnswer } from "../../static/hangman/board/spelling/clue";
import { extraKeysFor } from "../../static/hangman/board/spelling/extraKeys";
import { kindOfMistake, markedAnswer, markedTry } from "../../static/hangman/board/spelling/mistakes";
import { voiceAmong } from "../../static/hangman/board/spelling/voice";
import { linkFor, setIn } from "../../static/hangman/rules/link";
import { lettersOf, plainCells } from "../../static/hangman/rules/puzzle";
import { laterResultLink, resultCodeOf, resultIn, resultLink } from "../../static/hangman/rules/resultLink";
import { NEW_ROUND } from "../../static/hangman/rules/round";
import { afterMove, COVER, isRight, LOOK, spellingOf, triesOf } from "../../static/hangman/rules/spelling";
import { NEXT, standingAfter } from "../../static/hangman/teach/classroom/presentation";
import { csvOf } from "../../static/hangman/teach/gradebook/csv";
import { savedForm, withResults } from "../../static/hangman/teach/gradebook/savedResults";
import { hardWords, rowsOf } from "../../static/hangman/teach/gradebook/table";
import { fillClues, replaceRows, typeInRow, undo } from "../../static/hangman/teach/make/edits";
import { typedForm } from "../../static/hangman/teach/make/savedPuzzles";
import { encode } from "../../static/links/code";
import { unpack } from "../../static/links/open";
import vectors from "../puzzle_vectors.json";
import fixedLinks from "../ui/fixed_links.json";
import { backupOf, Device } from "./browser";
import { faultOf } from "./faults";
import { resultOf as hangmanResult, PETS } from "./sets";

fc.configureGlobal({ seed: 6, numRuns: 60 });

function setOf(answers: string[], { lang = "en", accents = false, heard = true } = {}) {
  const keyboard = { lang, keys: vectors.keyboards[lang].split(" ") };
  const puzzles = answers.map((answer) => ({ answer, clue: "", cells: plainCells(answer, keyboard) }));
  return { keyboard, lives: 2, helped: false, puzzles, title: "", shuffled: false, spelling: { heard, accents } };
}

const codeOf = (set) => encode(linkFor(set), set);
const played = (set, moves: string[], place = 0) =>
  moves.reduce((round, move) => afterMove(set.puzzles[place], set, round, move), NEW_ROUND);
const resultOf = (set, name: string, moves: string[][]) => {
  const rounds = moves.map((each, place) => played(set, each, place));
  return { set, code: codeOf(set), name, attempt: 1, serial: 1, rounds };
};
const drawn = (squares) => squares.map(({ text, look }) => (look ? `[${text}]` : text)).join("");

test.each([
  // The language, the answer, the try, and whether it is right without and with accents.
  ["en", "friend", "dneirf", false, false],
  ["en", "February", " FEBRUARY ", true, true],
  ["en", "don’t", "don't", true, true],
  ["en", "don't", "dont", false, false],
  ["en", "a lot", "alot", false, false],
  ["en", "well-known", "well known", false, false],
  ["en", "Good morning, Sam! 🐈", "good  morning sam", true, true],
  ["en", "café", "cafe", true, false],
  ["fr", "élève", "éléve", true, false],
  ["fr", "cœur", "coeur", true, true],
  ["es", "año", "ano", false, false],
  ["es", "¿Qué tal?", "que tal", true, false],
  ["de", "Bär", "baer", false, false],
  ["de", "Straße", "strasse", false, false],
  ["ru", "ёж", "еж", true, false],
  ["ru", "чай", "чаи", false, false],
  ["tr", "ışık", "IŞIK", true, true],
  ["tr", "İzmir", "izmir", true, true],
  ["tr", "ışık", "işik", false, false],
  ["el", "σκύλος", "ΣΚΥΛΟΣ", true, false],
  ["el", "σκύλος", "σκύλοσ", false, false],
])("in %s, “%s” typed as “%s”", (lang, answer, typed, lenient, strict) => {
  const sets = [false, true].map((accents) => setOf([answer], { lang, accents }));
  expect(sets.map((set) => isRight(set.puzzles[0], set, typed))).toEqual([lenient, strict]);
  for (const set of sets) {
    const keys = [...lettersOf(set.keyboard), ...extraKeysFor(set)];
    const tapped = [...spellingOf(answer, set)].filter((key) => keys.includes(key)).join("");
    expect(isRight(set.puzzles[0], set, tapped), "the keys on the screen can spell it").toBe(true);
  }
});

describe("a round", () => {
  const set = setOf(["friend"]);

  test("is won only by its first try, and ends when it is right or has no lives", () => {
    const moves = [["friend"], ["frend"], ["frend", "friend"], ["frend", "frind", "friend"]];
    expect(moves.map((each) => played(set, each).won)).toEqual([true, undefined, false, false]);
    expect(triesOf(played(set, moves[3]))).toEqual(["frend", "frind"]);
  });

  test("takes no try while the word is on show, and counts each look once", () => {
    expect(played(set, [LOOK, LOOK, "friend"])).toEqual({ guesses: "", hints: LOOK, showing: true });
    expect(played(set, [COVER, LOOK, COVER, COVER, LOOK, COVER])).toEqual({ guesses: "", hints: LOOK + LOOK });
  });

  test("charges nothing for a blank, another alphabet or the same mistake again", () => {
    expect(played(set, ["", " ?", "друг", "frend", "Frend!"])).toEqual(played(set, ["frend"]));
  });
});

describe("a wrong try", () => {
  test.each([
    ["friend", "frend", "fr[_]end", "fr[i]end", "missing"],
    ["friend", "Freind", "Fr[e][i]nd", "fr[i][e]nd", "other"],
    ["until", "untill", "until[l]", "until", "extra"],
    ["cannot", "can not", "can[␣]not", "cannot", "extra"],
    ["a lot!", "alot", "a[_]lot", "a[ ]lot!", "missing"],
    ["élève", "eleve", "[e]l[e]ve", "[é]l[è]ve", "accent"],
    ["cœur", "cœr", "coe[_]r", "cœ[u]r", "missing"],
  ])("at “%s”, “%s” is shown as %s", (answer, typed, marked, corrected, kind) => {
    const args = [typed, answer, setOf([answer], { lang: "fr", accents: true })] as const;
    expect([drawn(markedTry(...args)), drawn(markedAnswer(...args))]).toEqual([marked, corrected]);
    expect(kindOfMistake(...args)).toBe(kind);
  });

  test("always has a mark, and shows only the pupil's own letters", () => {
    const word = fc.stringMatching(/^[a-d]{1,7}$/);
    fc.assert(
      fc.property(word, word, (answer, typed) => {
        const squares = markedTry(typed, answer, setOf([answer]));
        expect(squares.some(({ look }) => look)).toBe(typed !== answer);
        expect(drawn(squares).replace(/[[\]_]/g, "")).toBe(typed);
      }),
    );
  });
});

test.each([
  ["friend", "Friends help a friend.", "____s help a ____."],
  ["cat", "🐈 A cat is no category of cats", "🐈 A ____ is no category of ____s"],
  ["école", "L’ECOLE, l’école", "L’____, l’____"],
  ["ice-cream (x)", "ice cream x", "____"],
  ["der Hund", "Der Hund ist ein Hund.", "____ ist ein ____."],
  ["οδός", "Η ΟΔΟΣ", "Η ____"],
])("“%s” is hidden in its clue", (answer, clue, shown) => {
  expect(clueWithoutAnswer({ answer, clue }, "de")).toBe(shown);
});

test("a voice is on the device, in the word's language, clear, and of the person's region if it can be", () => {
  const voice = (name: string, lang: string, localService = true) => ({ name, lang, localService, default: false });
  const all = [
    voice("Online", "en-GB", false),
    voice("Bubbles", "en-US"),
    voice("Sam", "en-US"),
    voice("Dan", "en_GB"),
    voice("En ligne", "fr-FR", false),
    voice("Frisian", "frr"),
    voice("Wien", "de-AT"),
    voice("Berlin", "de-DE"),
  ];
  const chosen = (lang: string, ...locales: string[]) => voiceAmong(all, lang, locales)?.name;
  expect([chosen("en", "fr", "en-GB"), chosen("en", "de"), chosen("fr", "fr-FR")]).toEqual(["Dan", "Sam", undefined]);
  expect([chosen("de", "en-GB"), chosen("de", "de-AT")]).toEqual(["Berlin", "Wien"]);
});

describe("the links", () => {
  test("give back the set, and every look and try as it was typed", () => {
    const word = fc.stringMatching(/^[a-cA-Cé]{1,3}$/);
    const move = fc.oneof(word, fc.constantFrom(LOOK, COVER), fc.string({ unit: "grapheme", maxLength: 5 }));
    const options = fc.record({ accents: fc.boolean(), heard: fc.boolean() });
    fc.assert(
      fc.property(fc.array(word, { minLength: 1 }), fc.array(move), options, (answers, moves, options) => {
        const set = setOf(answers, options);
        const result = resultOf(
          set,
          "Sam",
          answers.map((answer) => [...moves, COVER, answer]),
        );
        expect(setIn(result.code)).toEqual(set);
        expect(resultIn(resultCodeOf(result))).toEqual(result);
      }),
    );
  });

  const code = codeOf(setOf(["cat"]));
  test.each([
    ["an unfinished round", [[0, "kat"]]],
    ["a try after the end", [[0, 0, "kat"]]],
    ["a repeated try", [[0, "kat", "kat"]]],
    ["a look in place of a try", [[0, LOOK, 0]]],
    ["a hangman round", [["cat", ""]]],
  ])("refuse a result with %s", (_, rounds) => {
    expect(faultOf(() => unpack(laterResultLink, [code, "Sam", 1, 0, rounds]))).toBe("altered");
  });

  test("keep the first kind of result for what the first release could play", () => {
    const plain = hangmanResult("Sam", 1, ["cat", "xy"]);
    const hinted = { ...plain, rounds: plain.rounds.map((round) => ({ ...round, hints: "?a" })) };
    const results = [plain, hinted, resultOf(setOf(["cat"]), "Sam", [["cat"]])];
    expect(results.map((result) => resultCodeOf(result)[1])).toEqual(["r", "u", "u"]);
    expect(results.map((result) => resultIn(resultCodeOf(result)))).toEqual(results);
    expect(faultOf(() => unpack(resultLink, [code, "Sam", 1, 0, [[0, 0]]]))).toBe("altered");
  });

  test("of the first release with spelling hold the same tries as ever", () => {
    const { rounds } = resultIn(fixedLinks.find(({ name }) => name.startsWith("result: spelling")).code);
    expect(rounds.map((round) => [round.won, round.hints.length, ...triesOf(round)])).toEqual([
      [false, 0, "ecole", "école"],
      [true, 2, "noël"],
      [false, 1, "<b>", "aujourdhui"],
    ]);
  });
});

describe("the table", () => {
  const set = setOf(["friend", "café"], { heard: false });
  const seen = (...tries: string[]) => [LOOK, COVER, ...tries];
  const results = [
    resultOf(set, "Ada", [seen("frend", "friend"), seen("cafe")]),
    resultOf(set, "Bo", [seen("=a1", "frend"), [...seen(), ...seen("café")]]),
    resultOf(set, "Cy", [seen("Frend", "frind"), seen("café")]),
  ];
  const none = { code: results[0].code, at: 0, results: [] };
  const rows = rowsOf(set, withResults(none, { ...none, results: results.map(savedForm) }).results);

  test("names the commonest wrong first tries", () => {
    const misspellings = [
      { typed: "frend", count: 2 },
      { typed: "=a1", count: 1 },
    ];
    expect(hardWords(set, rows)).toEqual([{ answer: "friend", lost: 3, misses: 5, players: 3, misspellings }]);
  });

  test("says once that a pupil who was to hear the words saw them all", () => {
    const heard = setOf(["friend", "café"], { heard: true });
    const both = [
      resultOf(heard, "Di", [seen("friend"), seen("café")]),
      resultOf(heard, "Ed", [seen("friend"), ["café"]]),
    ];
    const marked = [...rowsOf(heard, both.map(savedForm)), ...rows].filter(({ sawEvery }) => sawEvery);
    expect(marked.map(({ name }) => name)).toEqual(["Di"]);
  });

  test("is exported with what each pupil wrote, as text", () => {
    const lines = new TextDecoder("utf-16le").decode(csvOf(set, rows)).split("\r\n");
    expect(lines.slice(0, 3)).toEqual([
      '"Name"\t"Try"\t"Right first time"\t"Out of"\t"Misses"\t"Extra looks"\t"friend"\t"café"',
      '"Ada"\t1\t1\t2\t1\t0\t"✗ frend, ✓ friend"\t"✓ cafe"',
      '"Bo"\t1\t1\t2\t2\t1\t"✗ =a1, ✗ frend"\t"✓ café (saw the word 2 times)"',
    ]);
  });
});

test("on the projector a wrong try passes the word on, and a look takes no turn", () => {
  const moves = [LOOK, COVER, "kat", "cat", NEXT, "dog", NEXT, "hin", "han"];
  const { scores, turn } = standingAfter(setOf(["cat", "dog", "hen"]), { set: "", names: ["", "", ""], moves });
  expect([scores, turn]).toEqual([[0, 1, 1], 2]);
});

test("the fixed backup's spelling set, results and games are restored whole", async () => {
  const content = await contentOf(new Blob([readFileSync("tests/ui/fixed_backup_spelling.json")]));
  const tab = await new Device({}).openTab();
  await tab.restore(content);
  expect(await backupOf(tab)).toMatchObject(content);
});

describe("filling a set's clues", () => {
  const entries = [
    { answer: "cat", clue: "" },
    { answer: "dog", clue: "the teacher's own" },
    { answer: "zzz", clue: "" },
    { answer: "hen", clue: " " },
  ];
  const read = replaceRows(entries)({ ...typedForm(PETS.set, PETS.code), entries: [] });
  const fill = fillClues((answer) => (answer === "zzz" ? undefined : `about ${answer}`));
  const cluesOf = (puzzle) => puzzle.entries.map(({ clue }) => clue);

  test("leaves those that are written, and is undone but for what was typed since", () => {
    const filled = fill(read);
    expect(cluesOf(filled)).toEqual(["about cat", "the teacher's own", "", "about hen"]);
    expect(fill(filled)).toBe(filled);
    const typed = typeInRow(filled.entries[0], "clue", "it purrs")(filled);
    expect(cluesOf(undo(typed))).toEqual(["it purrs", "the teacher's own", "", " "]);
  });

  test("brings no word along to the next sheet", () => {
    expect(replaceRows([{ answer: "owl", clue: "" }])(fill(read)).entries).toMatchObject([{ answer: "owl" }]);
  });
});
