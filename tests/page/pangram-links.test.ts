import fc from "fast-check";
import { expect, test } from "vitest";
import { decode, encode, type Json, type LinkKind } from "../../static/links/code";
import { unpack } from "../../static/links/open";
import { challengeLink, pangramLink } from "../../static/pangrams/links";
import { faultOf } from "./faults";

fc.configureGlobal({ seed: 6, numRuns: 100 });

const lang = fc.constantFrom("en", "es", "fr", "de", "ru", "tr", "el");
const text = fc.string({ unit: "binary", minLength: 1, maxLength: 30 }).filter((typed) => typed.trim() !== "");

test("a pangram comes back as it was sent", () => {
  const word = fc.record({ text, brings: fc.string(), bold: fc.constantFrom(0, undefined) });
  const results = fc.record({ lang, summary: text, words: fc.array(word, { minLength: 1 }) });
  fc.assert(fc.property(results, (sent) => void expect(decode(pangramLink, encode(pangramLink, sent))).toEqual(sent)));
});

test("a challenge comes back as it was sent", () => {
  const listName = fc.constantFrom("everyday", "standard", "huge");
  const par = fc.integer({ min: 1, max: 99 });
  const challenges = fc.record({ lang, listName, start: text, par, answer: text, proved: fc.boolean() });
  fc.assert(
    fc.property(challenges, (sent) => void expect(decode(challengeLink, encode(challengeLink, sent))).toEqual(sent)),
  );
});

test.each<[LinkKind<unknown>, Json]>([
  [pangramLink, ["xx", "", [["a", "a"]]]],
  [pangramLink, ["en", "", []]],
  [pangramLink, ["en", "", [[" ", ""]]]],
  [pangramLink, ["en", "", [["a", "a", 1]]]],
  [challengeLink, ["en", "../standard", "fox", 3, "abc", 1]],
  [challengeLink, ["en", "standard", "", 3, "abc", 1]],
  [challengeLink, ["en", "standard", "fox", 0, "abc", 1]],
  [challengeLink, ["en", "standard", "fox", 3, "abc"]],
])("payload %# makes no sense, and is refused", (kind, payload) => {
  expect(faultOf(() => unpack(kind, payload))).toBe("altered");
});
