import type { Bytes } from "../platform/download";
import { isSingleFile } from "../platform/site";

// A worker made from a blob: or data: address inherits the page's Content-Security-Policy; one from a file does not.
// It is this small because browsers limit the length of a worker's address, though not of an import.
const LOADER = `onmessage = ({ data, ports }) => import(data).then((code) => code.serve(ports[0]), reportError)`;

/** Runs the worker's code, which then answers on `port`. */
export async function spawn(code: Bytes): Promise<{ worker: Worker; port: MessagePort }> {
  const [loader, script] = await Promise.all([addressOf(LOADER), addressOf(code)]);
  const worker = new Worker(loader, { type: "module", name: "python" });
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(script, [port2]);
  return { worker, port: port1 };
}

/** From disk, data: is the only kind of address that every engine can both start and import. */
async function addressOf(code: BlobPart): Promise<string> {
  const blob = new Blob([code], { type: "text/javascript" });
  if (!isSingleFile) return URL.createObjectURL(blob);
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}
