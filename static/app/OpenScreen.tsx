import { useState } from "preact/hooks";
import { codeHref } from "../links/address";
import { LinkError } from "../links/errors";
import { codeIn } from "../links/pasted";
import { type MessageKey, t } from "../messages";
import { go } from "../routes";
import { Button } from "../ui/Button";
import { Form } from "../ui/Form";
import { TextField } from "../ui/TextField";
import { useUnsent } from "../ui/useUnsent";
import { screenFor } from "./loaded";

export function OpenScreen() {
  return (
    <section class="stack">
      <h1>{t("open.title")}</h1>
      <p class="muted">{t("open.how")}</p>
      <OpenForm />
    </section>
  );
}

export function OpenForm() {
  const [pasted = "", setPasted] = useUnsent("link");
  const [error, setError] = useState<MessageKey>();

  const open = async () => {
    if (!pasted.trim()) return setError("open.empty");
    try {
      const code = codeIn(pasted);
      // A bad code is refused here, where what was pasted stays in view.
      await screenFor(code);
      setPasted();
      go(codeHref(code));
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      setError(error.key);
    }
  };
  const edit = (text: string) => {
    setPasted(text);
    setError(undefined);
  };
  return (
    <Form onSubmit={open}>
      <TextField label={t("open.label")} value={pasted} onInput={edit} error={error && t(error)}>
        <Button submit>{t("open")}</Button>
      </TextField>
    </Form>
  );
}
