import { useLayoutEffect } from "preact/hooks";

const users = new Map<string, number>();

/** Puts a class on the whole page while a component is shown. It does the work of `:has()`, which Firefox 115 lacks. */
export function usePageClass(name: string): void {
  useLayoutEffect(() => {
    const count = (change: number) => {
      const now = (users.get(name) ?? 0) + change;
      users.set(name, now);
      document.documentElement.classList.toggle(name, now > 0);
    };
    count(1);
    return () => count(-1);
  }, [name]);
}
