import { signal } from "@preact/signals";
import { type ComponentType, h } from "preact";
import { Notice } from "../ui/Notice";
import { isScriptFailure, loadingScript, reloadAfresh, SCRIPT_FAILED } from "./scripts";

/** A component whose script is fetched when it is first drawn, or preloaded. Other faults go to an error boundary. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const loaded = signal<{ Component?: ComponentType<Props>; error?: unknown }>({});
  let requested = false;

  function preload(): void {
    if (requested) return;
    requested = true;
    loadingScript(load()).then(
      (Component) => (loaded.value = { Component }),
      (error) => (loaded.value = { error }),
    );
  }

  function Lazy(props: Props) {
    preload();
    const { Component, error } = loaded.value;
    if (isScriptFailure(error)) {
      return (
        <Notice tone="error" action={{ label: "Retry", onClick: reloadAfresh }}>
          {SCRIPT_FAILED}
        </Notice>
      );
    }
    if (error) throw error;
    return Component ? h(Component, props) : <p class="opening">Opening…</p>;
  }
  return Object.assign(Lazy, { preload });
}
