declare const PUBLIC_ADDRESS: string | undefined;

/** Where anyone can reach the site, if the build was given ABECEDARY_URL. It ends in a slash. */
export const publicAddress: string | undefined = typeof PUBLIC_ADDRESS === "undefined" ? undefined : PUBLIC_ADDRESS;

/** Opened from a file. Android gives such a page a content: address. */
export const fromDisk: boolean = /^(file|content):$/.test(globalThis.location?.protocol ?? "");

export const isSingleFile: boolean = globalThis.document?.documentElement.hasAttribute("data-whole-app");

/** Where to download the whole app as one file, unless this is that file. */
export const singleFileUrl: string | undefined = isSingleFile ? undefined : "abecedary.html";
