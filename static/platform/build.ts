/** A gzipped file that the page fetches for Python. Its path holds a hash of its content. */
export interface Payload {
  path: string;
  size: number;
  /** Needed by the default word list, and so saved for use offline without being asked for. */
  essential: boolean;
}

/** What tools/site tells the page and the service worker about the site that they are part of. */
export interface Build {
  /** By name: "worker", "runtime", "library", "package", "extras", "licences", or a path within wordlists/. */
  payloads: Record<string, Payload>;
  /** The data files of each bundled list, by "LANG/NAME". */
  lists: Record<string, string[]>;
  address?: string;
}

export interface ListName {
  name?: string;
  lang?: string;
  own?: string;
}

declare const BUILD: Build;

// Unit tests run without a build.
export const build: Build = typeof BUILD === "undefined" ? { payloads: {}, lists: {} } : BUILD;

export function payloadNamed(name: string): Payload {
  const payload = build.payloads[name];
  if (!payload) throw new Error(`This copy of Abecedary has no ${name}.`);
  return payload;
}

/** The data files of a bundled list. An own list or an unknown one has none. */
export function filesOf(list: ListName | undefined): string[] {
  if (!list || list.own) return [];
  return build.lists[`${list.lang ?? "en"}/${list.name ?? "standard"}`] ?? [];
}
