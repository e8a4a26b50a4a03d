import { HOME, href, route } from "../routes";

export const LISTS = "/lists";
export const ADD = "/lists/add";
export const CREDITS = "/credits";

let cameFrom = href(HOME);
route.subscribe(({ path, params }) => {
  if (![LISTS, ADD, CREDITS].includes(path)) cameFrom = href(path, {}, params);
});

/** The screen that the person left to choose a list, with its settings. */
export function wayBack(): string {
  return cameFrom;
}
