import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { KeepACopy } from "../../../backup/KeepACopy";
import { type MessageKey, t } from "../../../messages";
import { isAt, setParams } from "../../../routes";
import { unsaved } from "../../../storage/local";
import { Button } from "../../../ui/Button";
import { Form } from "../../../ui/Form";
import { Notice } from "../../../ui/Notice";
import { TextField } from "../../../ui/TextField";
import { useUnsent } from "../../../ui/useUnsent";
import { RESULTS } from "./labels";
import { type PastedResults, resultsIn } from "./pastedResults";
import { type Added, addResults, savedResults } from "./savedResults";
import { sum } from "./table";

const DAMAGED_SHOWN = 50;

/** `children` are the results so far, which the prompt to keep a copy comes after. */
export function PasteResults({ isFirst, children }: { isFirst: boolean; children: ComponentChildren }) {
  const [pasted = "", setPasted] = useUnsent("results");
  const latest = useRef(pasted);
  latest.current = pasted;
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<MessageKey[]>();
  const [outcome, setOutcome] = useState<{
    added?: Added;
    pasted: number;
    at: number;
    damaged: PastedResults["damaged"];
  }>();

  const add = async () => {
    if (!pasted.trim()) return setError(["gradebook.paste.empty"]);
    setBusy(true);
    const { results, damaged, others } = await resultsIn(pasted);
    const at = Date.now();
    const added = results.length > 0 ? await addResults(results) : undefined;
    setBusy(false);
    setOutcome({ added, pasted: results.length, at, damaged });
    if (!added) return setError(others ? ["gradebook.paste.none", "gradebook.paste.puzzle"] : ["gradebook.paste.none"]);
    const [mostNew] = added.sets.toSorted((a, b) => b.added - a.added);
    if (isAt(RESULTS)) setParams({ set: mostNew?.id }, { replace: true });
    // The damaged links are named by their lines, so the text has to stay.
    if (damaged.length === 0 && added.saved && latest.current === pasted) setPasted();
  };
  const isUnsaved = outcome?.added?.saved === false && unsaved.value.has(savedResults.key);
  const type = (text: string) => {
    setPasted(text);
    setError(undefined);
  };
  return (
    <>
      <div class="stack screen-only paste-results">
        <Form onSubmit={add}>
          <TextField
            label={t("gradebook.paste")}
            rows={1}
            value={pasted}
            onInput={type}
            error={error?.map((key) => t(key)).join(" ")}
            hint={isFirst && t("gradebook.paste.hint")}
          >
            <Button submit once look="primary" disabled={busy}>
              {t("gradebook.paste.add")}
            </Button>
          </TextField>
        </Form>
        {outcome?.added &&
          (isUnsaved ? (
            <Notice tone="error">{t("gradebook.unsaved")}</Notice>
          ) : (
            <Notice>{summaryOf(outcome.added, outcome.pasted)}</Notice>
          ))}
        {outcome && outcome.damaged.length > 0 && <Damaged links={outcome.damaged} />}
      </div>
      {children}
      {outcome?.added?.sets.some(({ added }) => added > 0) && (
        <KeepACopy what="theseResults" savedAt={outcome.at} unsaved={isUnsaved} />
      )}
    </>
  );
}

function summaryOf({ sets }: Added, pasted: number): string {
  const [added, removed] = [sum(sets, (set) => set.added), sum(sets, (set) => set.removed)];
  const repeats = pasted - added - removed;
  const gaining = sets.filter((set) => set.added > 0).length;
  const sentences = [
    t("gradebook.added", { count: added }),
    repeats > 0 && t("gradebook.repeats", { count: repeats }),
    removed > 0 && t("gradebook.stillRemoved", { count: removed }),
    gaining > 1 && t("gradebook.tables", { count: gaining }),
  ];
  return sentences.filter(Boolean).join(" ");
}

function Damaged({ links }: { links: PastedResults["damaged"] }) {
  return (
    <Notice tone="warning">
      <p>{t("gradebook.damaged", { count: links.length })}</p>
      <ul class="plain small" data-testid="damaged">
        {links.slice(0, DAMAGED_SHOWN).map(({ line, text, error }, place) => (
          <li key={place}>{t(`gradebook.line.${error.fault}`, { line, text })}</li>
        ))}
        {links.length > DAMAGED_SHOWN && <li>{t("gradebook.more", { count: links.length - DAMAGED_SHOWN })}</li>}
      </ul>
    </Notice>
  );
}
