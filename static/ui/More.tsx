import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "./Icon";

/** Something folded away. Its contents are not drawn, and start no work, until it is opened. */
export function More(props: { summary: string; startOpen?: boolean; children: ComponentChildren }) {
  const [open, setOpen] = useState(props.startOpen ?? false);
  return (
    <details class="more" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <Icon name="forward" />
        {props.summary}
      </summary>
      {open && <div class="stack">{props.children}</div>}
    </details>
  );
}
