import { listTitle } from "../lists/choice";
import { t } from "../messages";
import { python } from "../python/client";
import { HOME, href } from "../routes";
import { Icon } from "../ui/Icon";
import { ProgressBar } from "../ui/ProgressBar";
import { usePageClass } from "../ui/pageClass";
import { LanguageSwitch } from "./LanguageSwitch";
import type { Screen } from "./screens";

const TABS = [
  { path: HOME, label: "Hangman" },
  { path: "/pangrams", label: "Pangrams" },
  { path: "/abecedarian", label: "Abecedarian" },
];

export function Header({ screen, translated }: { screen: Screen; translated: boolean }) {
  usePageClass(screen.back ? "no-tabs" : "with-tabs");
  return (
    <header class="masthead">
      <Loading />
      {screen.back ? (
        <a class="masthead-home" href={href(screen.back.path)}>
          <Icon name="back" />
          {screen.back.label}
        </a>
      ) : (
        <a class="masthead-home brand" href={href(HOME)}>
          <span class="tile" aria-hidden="true">
            A
          </span>
          Abecedary
        </a>
      )}
      {!screen.withoutList && (
        <a class="masthead-list" href={href("/lists")} aria-label={t("wordList", { name: listTitle.value })}>
          <Icon name="book" />
          <span lang="en">{listTitle.value}</span>
        </a>
      )}
      {translated && <LanguageSwitch />}
      {!screen.back && (
        <nav class="tabs" aria-label="Parts">
          {TABS.map(({ path, label }) => (
            <a key={path} href={href(path)} aria-current={screen.path.startsWith(path) ? "page" : undefined}>
              {label}
            </a>
          ))}
        </nav>
      )}
    </header>
  );
}

function Loading() {
  const status = python.status.value;
  return status.state === "loading" ? <ProgressBar label={t("task.loading")} fraction={status.fraction} /> : null;
}
