import { signal } from "@preact/signals";
import { type ComponentType, h } from "preact";

/** A component whose script is fetched when it is first drawn. A failure goes to the nearest error boundary. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const loaded = signal<{ Component?: ComponentType<Props>; error?: unknown }>({});
  let requested = false;
  return function Lazy(props: Props) {
    if (!requested) {
      requested = true;
      load().then(
        (Component) => (loaded.value = { Component }),
        (error) => (loaded.value = { error }),
      );
    }
    const { Component, error } = loaded.value;
    if (error) throw error;
    return Component ? h(Component, props) : null;
  };
}
