import "./language.css";
import { shownLanguage, t } from "../messages";
import { LANGUAGE_NAMES, LANGUAGES, type Language } from "../messages/languages";
import { Icon } from "../ui/Icon";
import { chooseLanguage } from "./language";

/** The browser's own menu, laid unseen over a globe and the language's code. */
export function LanguageSwitch() {
  const shown = shownLanguage();
  return (
    <div class="language-switch">
      <select
        aria-label={t("language")}
        value={shown}
        onChange={(event) => chooseLanguage(event.currentTarget.value as Language)}
      >
        {LANGUAGES.map((language) => (
          <option key={language} value={language} lang={language}>
            {LANGUAGE_NAMES[language]}
          </option>
        ))}
      </select>
      <span aria-hidden="true">
        <Icon name="globe" />
        {shown}
      </span>
    </div>
  );
}
