/** The texts of the translated screens, and of what they share with the others. See docs/internals/translations.md. */
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type english from "./catalogues/en.json";
import type { Language } from "./languages";

export type MessageKey = keyof typeof english;
type Values = Record<string, string | number>;
export type Catalogue = Record<MessageKey, (values?: Values) => string>;

const FILES = import.meta.glob<Catalogue>("./catalogues/*.json", { query: "?compiled", import: "default" });

const inUse = signal<{ language: Language; catalogue: Catalogue } | undefined>(undefined);

export function loadCatalogue(language: Language): Promise<Catalogue> {
  return FILES[`./catalogues/${language}.json`]?.() ?? Promise.reject(new Error(`No catalogue for ${language}`));
}

export function setCatalogue(language: Language, catalogue: Catalogue): void {
  if (inUse.peek()?.language !== language) inUse.value = { language, catalogue };
}

/** Undefined until the first catalogue has arrived. */
export function shownLanguage(): Language | undefined {
  return inUse.value?.language;
}

/** A message in the language that is shown. A component that calls it is drawn again when that changes. */
export function t(key: MessageKey, values?: Values): string {
  return inUse.value?.catalogue[key](values) ?? "";
}

/** A message with each part that is marked <a>so</a> or <b>so</b> drawn by `draw`. Give it no text that a person wrote. */
export function marked(message: string, draw: (part: string) => ComponentChildren): ComponentChildren[] {
  return message.split(/<\/?[ab]>/).map((part, place) => (place % 2 ? draw(part) : part));
}

/** An error that is fit to show. It is worded when it is read, since the language may have changed by then. */
export class TranslatedError extends Error {
  readonly key: MessageKey;

  constructor(key: MessageKey, options?: ErrorOptions) {
    super(undefined, options);
    this.key = key;
  }

  override get message(): string {
    return t(this.key);
  }
}
