import { mostBytes } from "#generated/lists.json";

/** The one file that was picked or dropped. It rejects with a message that is fit to show. */
export async function bytesOf(files: readonly File[]): Promise<{ content: Uint8Array; fileName: string }> {
  const [file, another] = files;
  if (!file || another) throw new Error("Add one file at a time.");
  try {
    // One byte over the limit is all that Python needs to refuse it.
    return { content: new Uint8Array(await file.slice(0, mostBytes + 1).arrayBuffer()), fileName: file.name };
  } catch {
    throw new Error(`“${file.name}” could not be read. If it is a folder, choose a file inside it.`);
  }
}

/** Its encoding is named, so that Python need not install a library to guess it. */
export function pastedBytes(text: string): { content: Uint8Array; encoding: string } {
  return { content: new TextEncoder().encode(text), encoding: "utf-8" };
}
