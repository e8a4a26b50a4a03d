/** The word list that the whole app uses. */
import { computed } from "@preact/signals";
import { stored } from "../storage/local";

export interface ListChoice {
  name: string;
  lang: string;
  family: boolean;
  /** The id of a list kept on this device. */
  own?: string;
}

const choice = stored<ListChoice>("list", 1, { name: "standard", lang: "en", family: true }, (found) => {
  const { name, lang, family } = found as ListChoice;
  return typeof name === "string" && typeof lang === "string" && typeof family === "boolean"
    ? (found as ListChoice)
    : undefined;
});

export const listChoice = choice.current;

/** A short name for the chosen list, for the header and for screens that name their list. */
export const listTitle = computed(() => listChoice.value.name.replace(/^./, (first) => first.toUpperCase()));
