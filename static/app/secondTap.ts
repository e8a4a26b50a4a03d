/**
 * The second half of a double tap must not undo the first, or press whatever has taken its place.
 *
 * When a tapped control goes, moves, changes its words or is meant to act once, a small clear patch covers that spot for
 * a moment. Other taps are never held up, so quick play is not. A patch is used rather than a dropped event because
 * tools that drive a browser see it, and wait.
 */

const DOUBLE_TAP_MS = 500;
const CONTROLS = "a, button, label, summary";
const ONCE = "summary, [aria-pressed], [aria-expanded], [download], [data-once]";

export function guardAgainstSecondTaps(): void {
  addEventListener("click", watch, { capture: true });
}

function watch({ target, detail, clientX: x, clientY: y }: MouseEvent): void {
  const control = target instanceof Element ? target.closest(CONTROLS) : null;
  // A click made by the keyboard, or by a script, has no detail and no place.
  if (!control || !detail) return;

  const patch = document.createElement("div");
  patch.className = "tap-patch";
  patch.style.translate = `${x}px ${y}px`;
  // The first keeps the focus where it is. The second stops a phone from moving the tap to a control nearby.
  patch.onmousedown = patch.onclick = (event: Event) => event.preventDefault();

  const words = wordsOf(control);
  const once = control.closest(ONCE) || control.querySelector("[type=checkbox]");
  const cover = () => {
    const found = document.elementFromPoint(x, y);
    if (control.contains(found)) {
      if (!once && wordsOf(control) === words) return;
      // It has stayed, so the next tap may be meant for a neighbour.
      const { left, top, width, height } = control.getBoundingClientRect();
      patch.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px;border-radius:0`;
    }
    observer.disconnect();
    (found?.closest("dialog") ?? document.fullscreenElement ?? document.body).append(patch);
  };
  const observer = new MutationObserver(cover);
  observer.observe(document.body, { childList: true, characterData: true, attributes: true, subtree: true });
  // A download, a print or a tick may change nothing in the document.
  if (once) setTimeout(cover);
  setTimeout(() => {
    observer.disconnect();
    patch.remove();
  }, DOUBLE_TAP_MS);
}

function wordsOf(control: Element): string {
  return `${control.getAttribute("aria-label")} ${control.textContent}`;
}
