import { fromDisk, publicAddress } from "../platform/site";
import { href } from "../routes";
import { hyphenated } from "./envelope";

export const LINK_PATH = "/p/";

/** Whether a link made here would lead nowhere on anyone else's device. */
export const onlyOnThisDevice =
  !publicAddress && (fromDisk || /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/.test(location.hostname));

/** The address within this page that opens a code. */
export function codeHref(code: string): string {
  return href(LINK_PATH + hyphenated(code));
}

/** An address made by `href`, in full, for sending to someone else. */
export function fullLink(address: string): string {
  return (publicAddress ?? location.href.replace(/[?#].*/, "")) + address;
}
