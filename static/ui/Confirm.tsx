import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./Button";

interface Props {
  question: string;
  /** What will follow from a yes. */
  children: ComponentChildren;
  yes: string;
  no: string;
  onYes: () => void;
  /** Called after either answer, and after Escape. */
  onClose: () => void;
}

/** A question that must be answered before anything else. The focus starts on the safe answer. */
export function Confirm({ question, children, yes, no, onYes, onClose }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const agree = () => {
    dialog.current?.close();
    onYes();
  };
  return (
    <dialog ref={dialog} class="card confirm" aria-labelledby={id} onClose={onClose}>
      <div class="stack">
        <h2 id={id}>{question}</h2>
        <p>{children}</p>
        <div class="row fill">
          <Button onClick={() => dialog.current?.close()}>{no}</Button>
          <Button look="primary" onClick={agree}>
            {yes}
          </Button>
        </div>
      </div>
    </dialog>
  );
}
