/** The languages that the page speaks, each by its own name. The build reads this file too. */
export const LANGUAGE_NAMES = {
  en: "English",
  es: "Español",
  fr: "Français",
  de: "Deutsch",
  ru: "Русский",
  tr: "Türkçe",
  el: "Ελληνικά",
};

export type Language = keyof typeof LANGUAGE_NAMES;

export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

/** The first of tags such as "es-MX" that is offered. The build copies its source, so it must use nothing outside itself. */
export function firstOffered(tags: readonly string[], offered: readonly string[]): string {
  return tags.map((tag) => tag.toLowerCase().replace(/-.*/, "")).find((code) => offered.includes(code)) ?? "en";
}
