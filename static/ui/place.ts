/** Where a person was on each page of their history, so that Back returns them there: the scroll, and the open folds. */
import { route } from "../routes";

interface Place {
  path: string;
  top: number;
  /** Whether each fold is open, by its name. */
  folds: Map<string, boolean>;
}

const TAKING_OVER = ["wheel", "touchstart", "pointerdown", "keydown"];

const places = new Map<number, Place>();
let here: Place = { path: "", top: 0, folds: new Map() };
let restoring: AbortController | undefined;

export function foldsHere(): Map<string, boolean> {
  return here.folds;
}

export function keepPlaces(): void {
  // The browser would scroll before the screen's script and its content have come. It still sees to a reload.
  history.scrollRestoration = "manual";
  addEventListener("pagehide", () => (history.scrollRestoration = "auto"));
  addEventListener("pageshow", () => (history.scrollRestoration = "manual"));
  for (const type of TAKING_OVER) addEventListener(type, stopRestoring, { capture: true, passive: true });

  // This runs before the new screen is drawn, while the old one still has its height.
  route.subscribe(({ path, entry }) => {
    const known = places.get(entry);
    if (known === here && path === here.path) return;
    if (!restoring) here.top = scrollY;
    stopRestoring();
    const isReturn = known?.path === path;
    const isNewScreen = here.path !== "" && here.path !== path;
    here = isReturn ? known : { path, top: 0, folds: new Map(isNewScreen ? [] : here.folds) };
    places.set(entry, here);
    if (isReturn) restore(here.top);
    else if (isNewScreen) scrollTo(0, 0);
  });
}

/** A screen may grow for seconds as Python answers, so the place is held until the person acts. */
function restore(top: number): void {
  const observer = new ResizeObserver(() => scrollTo(0, top));
  observer.observe(document.body);
  restoring = new AbortController();
  restoring.signal.onabort = () => observer.disconnect();
}

function stopRestoring(): void {
  restoring?.abort();
  restoring = undefined;
}
