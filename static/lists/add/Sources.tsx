import { useRef } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Form } from "../../ui/Form";
import { TextField } from "../../ui/TextField";
import { pasted, takeFiles, takePasted } from "./draft";

/** The ways to bring a list in. */
export function Sources({ hovering }: { hovering: boolean }) {
  const picker = useRef<HTMLInputElement>(null);
  const typed = pasted.value.trim() !== "";
  const onPick = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    takeFiles([...(input.files ?? [])]);
    input.value = ""; // or the same file, mended, could not be picked again
  };
  const onType = (text: string) => {
    pasted.value = text;
  };
  return (
    <>
      <div class={hovering ? "drop-zone hovering" : "drop-zone"}>
        <input ref={picker} type="file" hidden onChange={onPick} />
        <Button look={typed ? undefined : "primary"} onClick={() => picker.current?.click()}>
          Choose a file
        </Button>
        <p class="muted small">
          <span class="with-mouse">Or drop one here. </span>Text, CSV or JSON. It stays on this device.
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
