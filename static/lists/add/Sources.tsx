import { Button } from "../../ui/Button";
import { Form } from "../../ui/Form";
import { TextField } from "../../ui/TextField";
import { pasted, takeFiles, takePasted } from "./draft";
import { FilePicker } from "./FilePicker";

/** The ways to bring a list in. */
export function Sources({ hovering }: { hovering: boolean }) {
  const typed = pasted.value.trim() !== "";
  const onType = (text: string) => {
    pasted.value = text;
  };
  return (
    <>
      <div class={hovering ? "drop-zone hovering" : "drop-zone"}>
        <FilePicker look={typed ? undefined : "primary"} onFiles={takeFiles} />
        <p class="muted small">
          <span class="with-mouse">Or drop one here. </span>Text, CSV, JSON or Excel. It stays on this device.
        </p>
      </div>
      <Form onSubmit={takePasted}>
        <TextField
          label="Or paste words"
          rows={5}
          value={pasted.value}
          onInput={onType}
          placeholder={"apple\nbanana\ncherry"}
        />
        <Button look={typed ? "primary" : undefined} submit disabled={!typed}>
          Read these words
        </Button>
      </Form>
    </>
  );
}
