/**
 * The second half of a double tap must not press whatever has taken the first one's place.
 *
 * When a tapped control goes, moves or changes its words, a small clear patch covers that spot for a moment. Taps
 * anywhere else, and on a control that stays as it was, are never held up, so quick play is not. A patch is used rather
 * than a dropped event because tools that drive a browser see it, and wait.
 */

const DOUBLE_TAP_MS = 500;
const CONTROLS = "a, button, label, summary";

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

  const words = control.textContent;
  const observer = new MutationObserver(() => {
    const found = document.elementFromPoint(x, y);
    const unchanged = control.contains(found) && control.textContent === words;
    if (unchanged && !control.hasAttribute("data-once")) return;
    observer.disconnect();
    (found?.closest("dialog") ?? document.fullscreenElement ?? document.body).append(patch);
  });
  observer.observe(document.body, { childList: true, characterData: true, attributes: true, subtree: true });
  setTimeout(() => {
    observer.disconnect();
    patch.remove();
  }, DOUBLE_TAP_MS);
}
