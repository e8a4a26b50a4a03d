import { useMemo, useState } from "preact/hooks";
import { codeHref } from "../../../links/address";
import { shownLanguage, t } from "../../../messages";
import { go } from "../../../routes";
import { Button } from "../../../ui/Button";
import { saveFile } from "../../../ui/saveFile";
import { Segments } from "../../../ui/settings";
import type { PuzzleSet } from "../../rules/puzzle";
import { resultCodeOf } from "../../rules/resultLink";
import { csvOf } from "./csv";
import { nameOf } from "./labels";
import { ResultsTable } from "./ResultsTable";
import { roundsOf, type SavedResult } from "./savedResults";
import { type HardWord, hardWords, type Row, rowsOf } from "./table";

interface Props {
  code: string;
  set: PuzzleSet;
  results: SavedResult[];
  /** `name` is the player's, if it is one player's result. */
  onRemove: (results: SavedResult[], name?: string) => void;
}

/** All that is known of how one set was played. It is what gets printed. */
export function SetReport({ code, set, results, onRemove }: Props) {
  const [order, setOrder] = useState("name");
  const byName = useMemo(() => rowsOf(set, results), [set, results, shownLanguage()]);
  const rows = order === "name" ? byName : byName.toSorted((a, b) => b.won - a.won || a.misses - b.misses);
  const orders = [
    { value: "name", label: t("gradebook.byName") },
    { value: "score", label: t("gradebook.byScore") },
  ];
  const title = nameOf(set.title, set.puzzles);

  const watch = ({ result }: Row) => {
    const { names, attempt, serial } = result;
    const link = resultCodeOf({ code, set, name: names[0] ?? "", attempt, serial, rounds: roundsOf(result) });
    if (link) go(`${codeHref(link)}?show=1`);
  };
  return (
    <section class="stack" data-testid="results">
      <div class="stack tight">
        <h2>
          <bdi>{title}</bdi>
        </h2>
        <p class="muted small">
          {t("teach.words", { count: set.puzzles.length })}, {t("teach.results", { count: rows.length })}.{" "}
          {t("result.trust")}
        </p>
      </div>
      <div class="row fill screen-only">
        <Segments label={t("gradebook.order")} value={order} options={orders} onChange={setOrder} />
        <div class="row fill">
          <Button once onClick={() => print()}>
            {t("print")}
          </Button>
          <Button
            icon="download"
            once
            onClick={() => saveFile(`${t("gradebook.file", { title })}.csv`, csvOf(set, rows), "text/csv")}
          >
            {t("gradebook.export")}
          </Button>
        </div>
      </div>
      <ResultsTable set={set} rows={rows} onWatch={watch} onRemove={({ result, name }) => onRemove([result], name)} />
      {set.puzzles.length > 1 && <HardWords words={hardWords(set, rows)} lang={set.keyboard.lang} />}
      <div class="row screen-only">
        <Button look="quiet" icon="trash" onClick={() => onRemove(results)}>
          {t("gradebook.removeAll")}
        </Button>
      </div>
    </section>
  );
}

function HardWords({ words, lang }: { words: HardWord[]; lang: string }) {
  if (words.length === 0) return null;
  return (
    <div class="card stack tight">
      <h3>{t("gradebook.hardest")}</h3>
      <ol class="plain hard-words" data-testid="hard-words">
        {words.map(({ answer, lost, misses, players, misspellings }, place) => (
          <li key={place}>
            <b lang={lang} translate={false}>
              {answer}
            </b>{" "}
            {misspellings ? (
              <>
                <span class="muted small">{t("gradebook.misspelt", { lost, players })}</span>{" "}
                <bdi class="misspellings small" lang={lang} translate={false}>
                  {misspellings.map(({ typed, count }) => (count > 1 ? `${typed} ×${count}` : typed)).join(", ")}
                </bdi>
              </>
            ) : (
              <span class="muted small">
                {lost > 0 && `${t("gradebook.lost", { lost, players })}, `}
                {t("gradebook.misses", { count: misses })}
              </span>
            )}
          </li>
        ))}
      </ol>
    </div>
  );
}
