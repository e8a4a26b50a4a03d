import type { ComponentChildren } from "preact";
import { Button } from "./Button";

interface Props {
  children: ComponentChildren;
  tone?: "info" | "warning" | "error";
  action?: { label: string; onClick: () => void };
}

export function Notice({ children, tone = "info", action }: Props) {
  return (
    <div class={`notice ${tone}`} role={tone === "error" ? "alert" : "status"}>
      <div>{children}</div>
      {action && <Button onClick={action.onClick}>{action.label}</Button>}
    </div>
  );
}
