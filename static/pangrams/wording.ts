/** Python's codes and numbers, in words. */

import { type MessageKey, t } from "../messages";
import { type Checked, type Found, modeOf, type Part } from "./results";

const MOST_NAMED = 12;

export function spelt(letters: string): string {
  return [...letters].join(", ");
}

export function whatItBrings({ brings }: Pick<Part, "brings">): string {
  return t("pangram.brings", { count: brings.length, letters: spelt(brings) });
}

export function sizeOf({ words, letters }: { words: string[]; letters: number }): string {
  return t("pangram.size", { words: words.length, letters });
}

/** One sentence on what a search found, or on why it found nothing. */
export function summaryOf(found: Found): string {
  if (found.status !== "found") return whyNone(found);
  const size = sizeOf(found);
  const { proves } = modeOf(found);
  const { proved, draw } = found;
  if (proves) return t(proved ? (`pangram.proved.${proves}` as MessageKey) : "pangram.bestFound", { size });
  if (draw) return t(draw.complete ? "pangram.drawn.all" : "pangram.drawn.some", { size, count: draw.count });
  return `${size}.`;
}

/** For a search that avoided the answer which is still on view. */
export function whyNoOther(found: Found): string {
  return found.status === "none-found" ? t("pangram.noOtherFound") : whyNone(found);
}

function whyNone(found: Found): string {
  const { status, obstacle } = found;
  const mode = modeOf(found);
  // A case of a message's `select` cannot have a space.
  const noun = mode.noun.replace(" ", "_");
  if (status === "no-other") return t(mode.proves ? "pangram.noOtherAsGood" : "pangram.noOther", { noun });
  if (status === "none-found") return t("pangram.noneFound", { noun });
  const cause = obstacle ? t(`pangram.cause.${obstacle.code}`, { letters: spelt(obstacle.letters) }) : "unknown";
  return t("pangram.impossible", { noun, cause });
}

/** `accepted` is false for a challenge's finish that has unlisted words. */
export function verdictOn({ missing, repeats }: Checked, accepted: boolean): string {
  if (missing) return t("pangram.toGo", { count: missing.length });
  if (!accepted) return t("pangram.notAccepted");
  return t(Object.keys(repeats).length ? "pangram.isOne" : "pangram.isPerfect");
}

export interface Finding {
  label: string;
  good: boolean;
  text: string;
}

/** Most pangrams are neither abecedarian nor ladders, so those findings come only if they hold or were asked for. */
export function findingsOn(checked: Checked, abecedarianAsked: boolean): Finding[] {
  const { words, lang, missing, foreign, unlisted, out_of_order, ladder_break } = checked;
  if (!words.length) return [];
  const repeats = Object.entries(checked.repeats).map(([letter, times]) => `${letter}×${times}`);
  const findings = [
    {
      label: t("pangram.finding.repeats"),
      good: !repeats.length,
      text: repeats.join(", ") || t("pangram.finding.none"),
    },
  ];
  if (foreign) findings.push({ label: t("pangram.finding.foreign", { lang }), good: false, text: named([...foreign]) });
  if (unlisted) findings.push(allBut(t("pangram.finding.listed"), unlisted));
  if (abecedarianAsked || !out_of_order.length) findings.push(allBut(t("pangram.finding.inOrder"), out_of_order));
  if (!ladder_break)
    findings.push({
      label: t("pangram.finding.ladder"),
      good: true,
      text: t(missing ? "pangram.finding.soFar" : "pangram.finding.yes"),
    });
  return findings;
}

function allBut(label: string, exceptions: string[]): Finding {
  if (!exceptions.length) return { label, good: true, text: t("pangram.finding.every") };
  return { label, good: false, text: t("pangram.finding.except", { words: named(exceptions) }) };
}

function named(items: string[]): string {
  const first = items.slice(0, MOST_NAMED).map((word) => t("pangram.quoted", { word }));
  const [words, more] = [first.join(", "), items.length - first.length];
  return more ? t("pangram.finding.orMore", { words, more }) : words;
}
