import type { Task } from "../python/useTask";
import { useAnnouncement } from "../ui/announce";
import { Icon } from "../ui/Icon";
import { count } from "../ui/text";
import type { Checked } from "./results";
import { Strip } from "./Strip";

/** The result, or the one before it until it comes, so that nothing flickers between keystrokes. */
export function steady<T>(task: Task<T>): T | undefined {
  return task.state === "running" ? task.latest : task.result;
}

export function sizeOf({ parts, letters }: Checked): string {
  return `${count(parts.length, "word")}, ${count(letters, "letter")}`;
}

/** How far a text that is being typed has come. */
export function Progress({ checked, lang, size }: { checked?: Checked; lang: string; size?: string }) {
  const state = checked && (checked.pangram ? checked.verdict : `${checked.missing.length} to go.`);
  useAnnouncement(Boolean(checked?.letters) && state);
  return (
    <div class="stack tight">
      <Strip lang={lang} parts={checked?.parts ?? []} repeats={checked?.repeats ?? {}} />
      <p class={checked?.pangram ? "pangram-size good" : "pangram-size"} data-testid="summary">
        {checked?.pangram && <Icon name="check" />}
        {checked && `${state} ${size ?? sizeOf(checked)}.`}
      </p>
    </div>
  );
}
