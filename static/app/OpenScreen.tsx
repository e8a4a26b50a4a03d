import { useState } from "preact/hooks";
import { codeHref } from "../links/address";
import { LinkError } from "../links/errors";
import { codeIn } from "../links/pasted";
import { go } from "../routes";
import { Button } from "../ui/Button";
import { Form } from "../ui/Form";
import { TextField } from "../ui/TextField";
import { screenFor } from "./linkKinds";

export function OpenScreen() {
  return (
    <section class="stack">
      <h1>Open a puzzle</h1>
      <p class="muted">Paste the link or the code that someone sent you. The whole message will do.</p>
      <OpenForm />
    </section>
  );
}

export function OpenForm() {
  const [pasted, setPasted] = useState("");
  const [error, setError] = useState<string>();

  const open = async () => {
    if (!pasted.trim()) return setError("Paste a link or a code first.");
    try {
      const code = codeIn(pasted);
      // A bad code is refused here, where what was pasted stays in view.
      await screenFor(code);
      go(codeHref(code));
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      setError(error.message);
    }
  };
  const edit = (text: string) => {
    setPasted(text);
    setError(undefined);
  };
  return (
    <Form onSubmit={open}>
      <TextField label="Link or code" value={pasted} onInput={edit} error={error}>
        <Button submit>Open</Button>
      </TextField>
    </Form>
  );
}
