import "./worksheet.css";
import { useMemo } from "preact/hooks";
import { codeHref, fullLink, onlyOnThisDevice } from "../../../links/address";
import { QrCode, qrDrawingOf } from "../../../links/QrCode";
import { t } from "../../../messages";
import { choiceParam, flagParam, setParams } from "../../../routes";
import { type Square, spoken, TileWords, withWholeEmoji } from "../../../ui/Board";
import { Button } from "../../../ui/Button";
import { Notice } from "../../../ui/Notice";
import { naming } from "../../../ui/naming";
import { Segments, Switch } from "../../../ui/settings";
import { clueWithoutAnswer } from "../../board/spelling/clue";
import type { PuzzleSet } from "../../rules/puzzle";
import { LookCoverWrite } from "./LookCoverWrite";
import { SetInAddress, type SetProps } from "./SetInAddress";
import { worksheetRows } from "./worksheetRows";

/** Words no longer than this have boxes to write in on half a page's width. */
const BOXES_IN_A_COLUMN = 12;

export function WorksheetScreen() {
  return <SetInAddress view={Worksheet} />;
}

function Worksheet({ set, code }: SetProps) {
  const { puzzles, title, keyboard } = set;
  const form = choiceParam("form", set.spelling ? ["cover", "clues"] : ["clues", "cover"]);
  // On paper nobody answers a called letter, so a word with no clue can be found only from a list.
  const bankNeeded = puzzles.some(({ clue }) => !clue);
  const withBank = bankNeeded ? !flagParam("no-bank") : flagParam("bank");
  const withAnswers = form === "clues" && !flagParam("no-answers");
  const withQr = !flagParam("no-qr");
  const qr = useMemo(() => qrDrawingOf(fullLink(codeHref(code))), [code]);
  const choose = (name: string, value: boolean | string) => setParams({ [name]: value }, { replace: true });
  return (
    <section class="stack worksheet">
      <div class="stack screen-only">
        <div class="row spread">
          <h1>{t("worksheet.title")}</h1>
          <Button look="primary" once onClick={() => print()}>
            {t("print")}
          </Button>
        </div>
        <Segments
          label={t("worksheet.form")}
          value={form}
          options={[
            { value: "clues", label: t("worksheet.heading") },
            { value: "cover", label: t("worksheet.cover") },
          ]}
          onChange={(form) => choose("form", form)}
        />
        {form === "clues" && (
          <>
            <Switch
              label={t("worksheet.bank")}
              hint={t("worksheet.bank.hint")}
              value={withBank}
              onChange={(on) => (bankNeeded ? choose("no-bank", !on) : choose("bank", on))}
            />
            <Switch
              label={t("worksheet.key")}
              hint={t("worksheet.key.hint")}
              value={withAnswers}
              onChange={(on) => choose("no-answers", !on)}
            />
          </>
        )}
        {qr ? (
          <Switch
            label={t("qr")}
            hint={t(onlyOnThisDevice ? "qr.local" : "worksheet.qr.hint")}
            value={withQr}
            onChange={(on) => choose("no-qr", !on)}
          />
        ) : (
          <Notice tone="warning">{t("qr.long")}</Notice>
        )}
      </div>

      <article class="stack sheet" data-testid="worksheet">
        <div class="sheet-top">
          <div class="stack">
            <h2>
              <bdi>{title || t(form === "cover" ? "worksheet.cover" : "worksheet.heading")}</bdi>
            </h2>
            <p class="sheet-owner">
              <span>{t("worksheet.name")}</span> <span>{t("worksheet.date")}</span>
            </p>
          </div>
          {qr && withQr && (
            <figure class="sheet-qr" style={{ "--modules": qr.size }}>
              <QrCode {...qr} />
              <figcaption>{t("teach.scan")}</figcaption>
            </figure>
          )}
        </div>
        {form === "cover" ? <LookCoverWrite set={set} /> : <FindTheWords set={set} withBank={withBank} />}
      </article>

      {withAnswers && (
        <article class="stack sheet answers" data-testid="answer-sheet">
          <h2>{title ? naming("worksheet.answersOf", title) : t("worksheet.answers")}</h2>
          <ol>
            {puzzles.map(({ answer, clue }, place) => (
              <li key={place}>
                <b lang={keyboard.lang} translate={false}>
                  {answer}
                </b>{" "}
                <bdi>{clue}</bdi>
              </li>
            ))}
          </ol>
        </article>
      )}
    </section>
  );
}

function FindTheWords({ set, withBank }: { set: PuzzleSet; withBank: boolean }) {
  const { lang } = set.keyboard;
  const puzzles = set.puzzles.map((puzzle) => ({ ...puzzle, clue: clueWithoutAnswer(puzzle, lang) }));
  const words = puzzles.flatMap(({ answer }) => answer.split(" "));
  return (
    <>
      {withBank && (
        <ul class="plain word-bank" lang={lang} translate={false} aria-label={t("worksheet.bank")}>
          {wordBank(set).map((word) => (
            <li key={word}>{word}</li>
          ))}
        </ul>
      )}
      <ol class={words.every((word) => word.length <= BOXES_IN_A_COLUMN) ? "short-words" : undefined}>
        {worksheetRows({ ...set, puzzles }).map((row, place) => (
          <li key={place}>
            {row.clue && <bdi>{row.clue}</bdi>}
            <Boxes squares={row.shown.map((text) => ({ text }))} lang={lang} />
          </li>
        ))}
      </ol>
    </>
  );
}

/** A box to write each letter in. They are drawn with borders, since printers leave out backgrounds. */
function Boxes({ squares, lang }: { squares: Square[]; lang: string }) {
  return (
    <div class="boxes" role="img" lang={lang} translate={false} aria-label={spoken(squares, lang)}>
      <TileWords
        squares={withWholeEmoji(squares)}
        draw={({ text }, place) => (
          <span key={place} class={/^[_\p{L}]/u.test(text) ? "box" : undefined}>
            {text === "_" ? "" : text}
          </span>
        )}
      />
    </div>
  );
}

/** Sorted by their endings: the same on every printout, and not the order of a list that was typed from A to Z. */
function wordBank({ puzzles, keyboard }: PuzzleSet): string[] {
  const backwards = (word: string) => [...word].reverse().join("");
  const words = new Set(puzzles.map(({ answer }) => answer));
  return [...words].sort((one, other) => backwards(one).localeCompare(backwards(other), keyboard.lang));
}
