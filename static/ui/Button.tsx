import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";

interface Props {
  children?: ComponentChildren;
  onClick?: () => void;
  look?: "primary" | "quiet";
  icon?: IconName;
  /** The name of a button that shows only an icon. */
  label?: string;
  submit?: boolean;
  disabled?: boolean;
  /** It stays as it is when pressed, yet a double tap must count as one. */
  once?: boolean;
  /** The keys that press it on a screen that has shortcuts, with spaces between. The first is shown. */
  keys?: string;
}

/** A disabled button keeps the focus, so that someone on a keyboard does not lose their place. */
export function Button({ children, onClick, look, icon, label, submit, disabled, once, keys }: Props) {
  return (
    <button
      type={submit && !disabled ? "submit" : "button"}
      class={`button ${look ?? ""}`}
      aria-label={label}
      title={label}
      aria-disabled={disabled || undefined}
      aria-keyshortcuts={keys}
      data-key={keys?.[0]}
      data-once={once || undefined}
      onClick={disabled ? undefined : onClick}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
