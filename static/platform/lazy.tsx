import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { inForeground } from "../platform/foreground";
import { isScriptFailure, reloadAfresh, SCRIPT_FAILED } from "../platform/scripts";
import { Notice } from "../ui/Notice";

/** A component whose script is fetched when it is first drawn. A fault in the script goes to the nearest error boundary. */
export function lazy(load: () => Promise<ComponentType>): ComponentType {
  const loaded = signal<{ Component?: ComponentType; error?: unknown }>({});
  let requested = false;
  return function Lazy() {
    if (!requested) {
      requested = true;
      inForeground(load()).then(
        (Component) => (loaded.value = { Component }),
        (error) => (loaded.value = { error }),
      );
    }
    const { Component, error } = loaded.value;
    if (isScriptFailure(error)) {
      return (
        <Notice tone="error" action={{ label: "Retry", onClick: reloadAfresh }}>
          {SCRIPT_FAILED}
        </Notice>
      );
    }
    if (error) throw error;
    return Component ? <Component /> : <p class="opening">Opening…</p>;
  };
}
