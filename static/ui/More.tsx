import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "./Icon";

/** Something folded away. Its contents are not drawn, and start no work, until it is opened. */
export function More(props: { summary: string; startOpen?: boolean; children: ComponentChildren }) {
  const [open, setOpen] = useState(props.startOpen ?? false);
  const details = useRef<HTMLDetailsElement>(null);
  const wasOpen = useRef(open);

  // It is often at the foot of a phone's screen, where opening it would seem to do nothing.
  useLayoutEffect(() => {
    const behavior = matchMedia("(prefers-reduced-motion)").matches ? "auto" : "smooth";
    if (open && !wasOpen.current) details.current?.scrollIntoView({ block: "nearest", behavior });
    wasOpen.current = open;
  }, [open]);

  return (
    <details ref={details} class="more snug" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <Icon name="forward" />
        {props.summary}
      </summary>
      {open && <div class="stack">{props.children}</div>}
    </details>
  );
}
