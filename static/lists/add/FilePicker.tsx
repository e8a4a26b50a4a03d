import { useRef } from "preact/hooks";
import { Button } from "../../ui/Button";

export function FilePicker({ look, onFiles }: { look?: "primary"; onFiles: (files: File[]) => void }) {
  const picker = useRef<HTMLInputElement>(null);
  const onPick = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    if (input.files?.length) onFiles([...input.files]);
    input.value = ""; // or the same file, mended, could not be picked again
  };
  return (
    <>
      <input ref={picker} type="file" hidden onChange={onPick} />
      <Button look={look} onClick={() => picker.current?.click()}>
        Choose a file
      </Button>
    </>
  );
}
