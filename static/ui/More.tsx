import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { route } from "../routes";
import { Icon } from "./Icon";
import { foldsHere } from "./place";

/** Something folded away. Its contents are not drawn, and start no work, until it is opened. Back finds it as it was left. */
export function More(props: { summary: string; startOpen?: boolean; children: ComponentChildren }) {
  const [open, setOpen] = useState(foldsHere().get(props.summary) ?? props.startOpen ?? false);
  const details = useRef<HTMLDetailsElement>(null);
  const wasOpen = useRef(open);

  // It is forgotten if it goes while its page stays, so that the next game's fold starts afresh.
  useLayoutEffect(() => {
    const { summary } = props;
    foldsHere().set(summary, open);
    const { entry } = route.peek();
    return () => void (route.peek().entry === entry && foldsHere().delete(summary));
  }, [props.summary, open, route.value.entry]);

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
