import { signal } from "@preact/signals";
import type { ComponentType } from "preact";

/** A component whose script is fetched when it is first drawn. A failure goes to the nearest error boundary. */
export function lazy(load: () => Promise<ComponentType>): ComponentType {
  const loaded = signal<{ Component?: ComponentType; error?: unknown }>({});
  let requested = false;
  return function Lazy() {
    if (!requested) {
      requested = true;
      load().then(
        (Component) => (loaded.value = { Component }),
        (error) => (loaded.value = { error }),
      );
    }
    const { Component, error } = loaded.value;
    if (error) throw error;
    return Component ? <Component /> : null;
  };
}
