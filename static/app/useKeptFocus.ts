import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";

/**
 * Many buttons remove themselves: Stop, Retry, New word. The focus would fall to the top of the page, and a screen
 * reader with it, so it goes to what is left around the button, unless the screen has moved it itself.
 */
export function useKeptFocus(area: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const root = area.current;
    if (!root) return;
    let lineage: HTMLElement[] = [];
    const remember = (event: FocusEvent) => {
      lineage = event.composedPath().filter((step) => step instanceof HTMLElement);
    };
    const observer = new MutationObserver(() => {
      if (document.activeElement !== document.body || lineage[0]?.isConnected !== false) return;
      const heir = lineage.find((element) => element.isConnected);
      if (heir && heir.tabIndex < 0) heir.tabIndex = -1;
      heir?.focus({ preventScroll: true });
    });
    root.addEventListener("focusin", remember);
    observer.observe(root, { childList: true, subtree: true });
    return () => {
      root.removeEventListener("focusin", remember);
      observer.disconnect();
    };
  }, []);
}
