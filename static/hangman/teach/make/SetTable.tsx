import { useEffect, useId, useRef } from "preact/hooks";
import { MOST_PUZZLES } from "#generated/keyboards.json";
import { t } from "../../../messages";
import { useTask } from "../../../python/useTask";
import { worded } from "../../../python/worded";
import { setParams } from "../../../routes";
import { Button } from "../../../ui/Button";
import { More } from "../../../ui/More";
import { clueWithoutAnswer } from "../../board/spelling/clue";
import { beginAnother, type Draft, edit, editHref } from "./draft";
import { addRow, type Field, newRow, removeRow, swapColumns, typeInRow, undo } from "./edits";
import { FillClues } from "./FillClues";
import type { Row } from "./savedPuzzles";
import { pasteLines } from "./source";

interface Props {
  draft: Draft;
  faultIn: (entry: Row, field: Field) => string | undefined;
}

/** It goes by the rows as they were read, so that the screen holds still as they are added and removed. */
export function wasReadLong({ puzzle: { asRead = [] } }: Draft): boolean {
  return asRead.length > MOST_PUZZLES;
}

/** The rows of a list that was too long for one link are folded away, as its sets matter more. */
export function SetTable({ draft, faultIn }: Props) {
  const rows = <Rows draft={draft} faultIn={faultIn} />;
  const { entries } = draft.puzzle;
  return wasReadLong(draft) ? (
    <More summary={t("make.editList")} startOpen={entries.length <= MOST_PUZZLES}>
      {rows}
    </More>
  ) : (
    rows
  );
}

export function SetActions({ draft }: { draft: Draft }) {
  const { pasted, partOf } = draft.puzzle;
  return (
    <div class="row spread">
      <Button look="quiet" icon="undo" disabled={!draft.puzzle.undo?.length} onClick={() => edit(draft, undo)}>
        {t("teach.undo")}
      </Button>
      {partOf && (
        <a class="button quiet" href={editHref(partOf, draft.puzzle)}>
          {t("make.wholeList")}
        </a>
      )}
      {pasted && (
        <Button look="quiet" onClick={() => setParams({ text: true })}>
          {t("make.toText")}
        </Button>
      )}
      <Button look="quiet" onClick={() => beginAnother(draft, true)}>
        {t("make.newSet")}
      </Button>
    </div>
  );
}

function Rows({ draft, faultIn }: Props) {
  const { entries, lang } = draft.puzzle;
  const id = useId();
  const table = useRef<HTMLTableElement>(null);
  const texts = entries.map(({ answer, clue }) => ({ answer, clue }));
  const hasClues = entries.some(({ clue }) => clue);
  const task = useTask("class_sets.warnings", hasClues ? { entries: texts, lang } : null);
  const found = task.result ?? (task.state === "running" ? task.latest : undefined) ?? [];
  const hidesAnswer = (entry?: Row) => entry !== undefined && clueWithoutAnswer(entry, lang) !== entry.clue;
  const warnings = found.filter(
    ({ place, message }) => !(message.code === "warning.gives_away" && hidesAnswer(entries[place])),
  );

  // The control that brought the person here has just gone, and a new row is there to be typed in.
  const lastIsBlank = entries.at(-1)?.answer === "";
  useEffect(() => table.current?.focus({ preventScroll: true }), []);
  useEffect(() => {
    if (lastIsBlank) table.current?.querySelector<HTMLElement>("tbody:last-child textarea")?.focus();
  }, [entries.length]);

  const add = () => edit(draft, addRow(newRow()));
  const remove = (entry: Row) => {
    table.current?.focus({ preventScroll: true }); // the button is about to go
    edit(draft, removeRow(entry.key));
  };
  const swap = () => edit(draft, swapColumns);
  return (
    <div class="stack tight">
      <table class="set-table" ref={table} tabIndex={-1} aria-label={t("make.table")}>
        <thead>
          <tr>
            <th>{t("make.column.answer")}</th>
            <th>{t("make.column.clue")}</th>
            <td />
          </tr>
        </thead>
        {entries.map((entry, place) => {
          const fault = faultIn(entry, "answer") ?? faultIn(entry, "clue");
          const warning = warnings.find((warning) => warning.place === place);
          const note = fault ?? (warning && worded(warning.message));
          return (
            <tbody key={entry.key}>
              <tr>
                {(["answer", "clue"] as const).map((field) => (
                  <td key={field}>
                    <Cell
                      label={t(`make.cell.${field}`, { row: place + 1 })}
                      lang={field === "answer" ? lang : undefined}
                      value={entry[field]}
                      invalid={Boolean(faultIn(entry, field))}
                      noteId={note && `${id}-${place}`}
                      onInput={(text) => edit(draft, typeInRow(entry, field, text))}
                      onLines={(lines) => pasteLines(draft, entry, field, lines)}
                    />
                  </td>
                ))}
                <td>
                  <Button
                    // A new button, so that a double tap does not remove the row that moves up too.
                    key={entries.length}
                    look="quiet"
                    icon="close"
                    label={t("make.removeRow", { row: place + 1 })}
                    onClick={() => remove(entry)}
                  />
                </td>
              </tr>
              {note && (
                <tr>
                  <td colSpan={3}>
                    <p
                      id={`${id}-${place}`}
                      class={fault ? "field-error" : "set-warning"}
                      role={fault ? "alert" : undefined}
                    >
                      {note}
                    </p>
                  </td>
                </tr>
              )}
            </tbody>
          );
        })}
      </table>
      {entries.some(hidesAnswer) && <p class="muted small">{t("make.blanked")}</p>}
      <div class="row fill">
        <Button icon="plus" onClick={add}>
          {t("make.addRow")}
        </Button>
        {hasClues && (
          <Button once onClick={swap}>
            {t("make.swap")}
          </Button>
        )}
      </div>
      <FillClues key={lang} draft={draft} />
    </div>
  );
}

interface CellProps {
  label: string;
  lang?: string;
  value: string;
  invalid: boolean;
  noteId?: string;
  onInput: (text: string) => void;
  /** Several were pasted. */
  onLines: (lines: string[]) => void;
}

/** A text area, so that a long clue wraps on a phone. It holds one line all the same. */
function Cell({ label, lang, value, invalid, noteId, onInput, onLines }: CellProps) {
  const paste = (event: ClipboardEvent) => {
    const lines = (event.clipboardData?.getData("text/plain") ?? "").split(/[\r\n]+/).filter((line) => line.trim());
    if (lines.length < 2) return;
    event.preventDefault();
    onLines(lines);
  };
  return (
    <textarea
      class="input"
      rows={Math.min(4, Math.ceil((value.length + 1) / 20))}
      aria-label={label}
      aria-invalid={invalid || undefined}
      aria-describedby={noteId}
      lang={lang}
      value={value}
      autocomplete="off"
      autocapitalize="none"
      spellcheck={false}
      ref={(element) => element?.setAttribute("autocorrect", "off")}
      onKeyDown={(event) => event.key === "Enter" && !event.isComposing && event.preventDefault()}
      onPaste={paste}
      onInput={(event) => onInput(event.currentTarget.value)}
    />
  );
}
