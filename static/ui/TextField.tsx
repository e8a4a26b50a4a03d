import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Props {
  label: string;
  value: string;
  onInput?: (value: string) => void;
  onPaste?: (event: ClipboardEvent) => void;
  placeholder?: string;
  hint?: ComponentChildren;
  error?: string;
  /** Makes it a text area of this many lines. */
  rows?: number;
  lang?: string;
  /** The field's button. It sits on the same line, where an on-screen keyboard cannot hide it. */
  children?: ComponentChildren;
}

/** A field that takes text exactly as typed. Without `onInput` it is read-only, and selects itself for copying. */
export function TextField({ label, value, onInput, onPaste, placeholder, hint, error, rows, lang, children }: Props) {
  const id = useId();
  type FieldEvent = { currentTarget: HTMLInputElement | HTMLTextAreaElement };
  const field = {
    id,
    class: "input",
    value,
    placeholder,
    lang,
    readOnly: !onInput,
    autocomplete: "off",
    autocapitalize: "none" as const,
    spellcheck: false,
    "aria-invalid": error ? true : undefined,
    "aria-describedby": error || hint ? `${id}-note` : undefined,
    onInput: (event: FieldEvent) => onInput?.(event.currentTarget.value),
    onPaste,
    onFocus: (event: FieldEvent) => onInput ?? event.currentTarget.select(),
    // As a property, autocorrect is a boolean, and "off" would turn it on.
    ref: (element: HTMLElement | null) => element?.setAttribute("autocorrect", "off"),
  };
  return (
    <div class="stack tight">
      <label class="label" for={id}>
        {label}
      </label>
      <div class="field-row">
        {rows ? <textarea {...field} rows={rows} /> : <input {...field} type="text" enterkeyhint="go" />}
        {children}
      </div>
      {error ? (
        <p id={`${id}-note`} class="field-error" role="alert">
          {error}
        </p>
      ) : (
        hint && (
          <p id={`${id}-note`} class="muted small">
            {hint}
          </p>
        )
      )}
    </div>
  );
}
