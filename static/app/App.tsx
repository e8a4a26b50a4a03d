import "./app.css";
import { useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import { hasList, listChoice } from "../lists/choice";
import { NoList } from "../lists/NoList";
import { shownLanguage, t } from "../messages";
import { PlatformNotices } from "../platform/PlatformNotices";
import { reloadAfresh } from "../platform/scripts";
import { TakeItWithYou } from "../platform/TakeItWithYou";
import { python } from "../python/client";
import { href, route } from "../routes";
import { Announcer } from "../ui/announce";
import { Notice } from "../ui/Notice";
import { Header } from "./Header";
import { languageState } from "./language";
import { isTranslated, type Screen, screenAt } from "./screens";
import { Troubles } from "./Troubles";
import { useKeptFocus } from "./useKeptFocus";

/** The frame waits for its first catalogue, so that nobody sees a language that is not theirs. */
export function App() {
  if (shownLanguage()) return <Frame />;
  screenAt(route.value.path).component.preload?.();
  if (languageState.value === "loading") return <p class="opening">Abecedary…</p>;
  return (
    <main>
      <Notice tone="error" action={{ label: "Retry", onClick: reloadAfresh }}>
        Abecedary did not load. Check your connection, then retry.
      </Notice>
    </main>
  );
}

function Frame() {
  const { path } = route.value;
  const screen = screenAt(path);
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(path);
  useKeptFocus(main);

  const { title } = screen;
  useLayoutEffect(() => {
    document.title = `${title} · Abecedary`;
  }, [title]);

  // Not useEffect, which would hold the downloads back until the page has been painted.
  useLayoutEffect(() => {
    if (!screen.withoutPython) python.start(listChoice.peek());
  }, [screen]);

  // A change of screen is a change of page, to the eye and to a screen reader.
  useLayoutEffect(() => {
    if (shownPath.current === path) return;
    shownPath.current = path;
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, [path]);

  return (
    <>
      <Header screen={screen} translated={isTranslated(path)} />
      <main ref={main} tabIndex={-1}>
        <Troubles />
        <PlatformNotices />
        <Guarded key={path} screen={screen} />
      </main>
      {!screen.back && (
        <footer>
          <TakeItWithYou />
          <a href={href("/credits")}>Credits and licences</a>
        </footer>
      )}
      <Announcer />
    </>
  );
}

function Guarded({ screen }: { screen: Screen }) {
  const [error, reset] = useErrorBoundary(reportError);
  if (languageState.value !== "ready") {
    screen.component.preload?.();
    return languageState.value === "loading" ? <p class="opening">Abecedary…</p> : null;
  }
  if (screen.needsList && !hasList.value) {
    return (
      <div class="stack">
        <h1>{screen.title}</h1>
        <NoList />
      </div>
    );
  }
  if (!error) return <screen.component />;
  return (
    <Notice tone="error" action={{ label: t("retry"), onClick: reset }}>
      {t("fault.screen")}
    </Notice>
  );
}
