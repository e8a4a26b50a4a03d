/** A gzipped file that the page fetches for Python. Its path holds a hash of its content. */
export type Payload = { path: string; size: number };

/** What tools/site tells the page about the site that it is part of. */
export type Build = {
  /** By name: "worker", "runtime", "library", "package", "extras", or a data file's path within wordlists/. */
  payloads: Record<string, Payload>;
  /** The data files of each bundled list, by "LANG/NAME". */
  lists: Record<string, string[]>;
  address?: string;
};

declare const BUILD: Build;

// Unit tests run without a build.
export const build: Build = typeof BUILD === "undefined" ? { payloads: {}, lists: {} } : BUILD;

export type ListName = { name?: string; lang?: string; own?: string | undefined };

/** The data files of a bundled list. An own list or an unknown one has none. */
export function filesOf(list: ListName | undefined): string[] {
  if (!list || list.own) return [];
  return build.lists[`${list.lang ?? "en"}/${list.name ?? "standard"}`] ?? [];
}
