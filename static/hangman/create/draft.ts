import { signal } from "@preact/signals";

/** What a maker has typed. It outlasts a look at another screen, but is never stored or put in the address. */
export const draft = signal({ secret: "", clue: "", text: "" });

export function edit(change: Partial<typeof draft.value>): void {
  draft.value = { ...draft.value, ...change };
}
