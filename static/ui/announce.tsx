import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

const latest = signal({ text: "", turn: 0 });

/** Have a screen reader say this. */
export function announce(text: string): void {
  latest.value = { text, turn: latest.peek().turn + 1 };
}

/** Have a screen reader say the text whenever it changes. */
export function useAnnouncement(text: string | undefined | false): void {
  useEffect(() => {
    if (text) announce(text);
  }, [text]);
}

/** The page's one live region. It must exist before its text changes, or nothing is spoken. */
export function Announcer() {
  const { text, turn } = latest.value;
  return (
    <div class="visually-hidden" aria-live="polite" data-testid="announcer">
      <p key={turn}>{text}</p>
    </div>
  );
}
