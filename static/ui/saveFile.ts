/** Hands text to the browser as a download. */
export function saveFile(name: string, text: string, type = "text/plain"): void {
  const href = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000); // Safari reads it only after asking the person
}
