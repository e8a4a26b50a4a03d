import "./app.css";
import { useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import { hasList, listChoice } from "../lists/choice";
import { NoList } from "../lists/NoList";
import { PlatformNotices } from "../platform/PlatformNotices";
import { TakeItWithYou } from "../platform/TakeItWithYou";
import { python } from "../python/client";
import { href, route } from "../routes";
import { Announcer } from "../ui/announce";
import { Notice } from "../ui/Notice";
import { Header } from "./Header";
import { type Screen, screenAt } from "./screens";
import { Troubles } from "./Troubles";
import { useKeptFocus } from "./useKeptFocus";

export function App() {
  const { path } = route.value;
  const screen = screenAt(path);
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(path);
  useKeptFocus(main);

  // Not useEffect, which would hold the downloads back until the page has been painted.
  useLayoutEffect(() => {
    document.title = `${screen.title} · Abecedary`;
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
      <Header screen={screen} />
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
    <Notice tone="error" action={{ label: "Retry", onClick: reset }}>
      Something went wrong on this screen.
    </Notice>
  );
}
