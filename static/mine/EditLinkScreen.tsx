import { useState } from "preact/hooks";
import { setIn } from "../hangman/rules/link";
import { noteMade } from "../hangman/rules/savedMade";
import { SetInAddress, type SetProps } from "../hangman/teach/classroom/SetInAddress";
import { editHref } from "../hangman/teach/make/draft";
import { savedPuzzles, typedForm } from "../hangman/teach/make/savedPuzzles";
import { codeHref } from "../links/address";
import { LinkError } from "../links/errors";
import { codeIn } from "../links/pasted";
import { type MessageKey, t } from "../messages";
import { go, HOME, isAt, route } from "../routes";
import { newId } from "../storage/local";
import { Button } from "../ui/Button";
import { Form } from "../ui/Form";
import { Notice } from "../ui/Notice";
import { naming } from "../ui/naming";
import { TextField } from "../ui/TextField";
import { useUnsent } from "../ui/useUnsent";
import { editLinkHref } from "./items";

export function EditLinkScreen() {
  return route.value.path === `${HOME}/edit` ? <PasteLink /> : <SetInAddress view={Warning} />;
}

function PasteLink() {
  const [pasted = "", setPasted] = useUnsent("link");
  const [error, setError] = useState<MessageKey>();
  const open = () => {
    try {
      const code = codeIn(pasted);
      setIn(code);
      setPasted();
      go(editLinkHref(code));
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      setError(error.fault === "foreign" ? "edit.foreign" : error.key);
    }
  };
  const type = (text: string) => {
    setPasted(text);
    setError(undefined);
  };
  return (
    <section class="stack">
      <h1>{t("edit.title")}</h1>
      <p class="muted">{t("edit.how")}</p>
      <Form onSubmit={open}>
        <TextField label={t("open.label")} value={pasted} onInput={type} error={error && t(error)}>
          <Button submit look="primary">
            {t("mine.edit")}
          </Button>
        </TextField>
      </Form>
    </section>
  );
}

function Warning({ set, code }: SetProps) {
  const size = { count: set.puzzles.length };
  const edit = async () => {
    const { path } = route.peek();
    await savedPuzzles.open();
    if (!isAt(path)) return;
    const known = savedPuzzles.summaries.peek()?.find((saved) => saved.code === code && !saved.deleted);
    const [id, puzzle] = [known?.id ?? newId(), typedForm(set, code)];
    if (!known) savedPuzzles.add(id, puzzle);
    noteMade(code);
    go(editHref(id, known ?? puzzle), { replace: true });
  };
  return (
    <section class="stack">
      <h1>{t("edit.ask")}</h1>
      <p>
        {set.title ? naming("edit.sizeOf", set.title, size) : t("edit.size", size)} {t("edit.copy")}
      </p>
      <Notice tone="warning">{t("edit.spoils")}</Notice>
      <div class="row fill">
        <a class="button" href={codeHref(code)}>
          {t("edit.play")}
        </a>
        <Button look="primary" once onClick={edit}>
          {t("edit.show")}
        </Button>
      </div>
    </section>
  );
}
