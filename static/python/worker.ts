// The worker's side of session.ts. It never touches the network: the page hands it every file.
import "./avoidWasmGc";
import { expose } from "comlink";
import { unzipSync } from "fflate";
import { loadPyodide, type PyodideAPI } from "pyodide";
import type { PyProxy } from "pyodide/ffi";
// @ts-expect-error Pyodide ships no types for its Emscripten module.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import type { Bytes } from "../platform/download";
import sitecustomize from "./sitecustomize.py?raw";

const SLICE_SECONDS = 0.02;
const PAGE_BYTES = 65_536;
const SIGINT = 2;
const NOWHERE = "https://runtime.invalid/";

export type Runtime = { runtime: Bytes; library: Bytes; package: Bytes };

export class Interpreter {
  #pyodide!: PyodideAPI;
  #bridge!: PyProxy;
  #broken = false;
  #sliceBegan?: number;

  async boot(files: Runtime): Promise<void> {
    const pyodide = await startPyodide(files);
    // Pyodide offers no public way to tell a fatal error from an ordinary one.
    Object.assign(Reflect.get(pyodide, "_api"), { on_fatal: () => (this.#broken = true) });
    this.#pyodide = pyodide;
    this.#bridge = pyodide.pyimport("bridge");
    Object.assign(globalThis, { pyodide }); // for the browser's console, the tests and the benchmarks
  }

  begin(id: number, operation: string, args: string, content?: Uint8Array): void {
    this.#bridge.begin(id, operation, args, content);
  }

  /** One slice of a job's work, and its reply as JSON. */
  advance(id: number): string {
    this.#sliceBegan = Date.now();
    try {
      return this.#bridge.advance(id, SLICE_SECONDS);
    } finally {
      this.#sliceBegan = undefined;
    }
  }

  /**
   * Readies this worker for code that a person wrote. What it prints goes to `onPrint`, and memory past the limit is a
   * MemoryError. A slice that lasts too long is interrupted from inside, as WebKit's `terminate` does not stop a loop.
   */
  supervise(most: { seconds: number; bytes: number }, onPrint: (text: string) => void): void {
    const { grow } = WebAssembly.Memory.prototype;
    WebAssembly.Memory.prototype.grow = function (pages) {
      if (this.buffer.byteLength + pages * PAGE_BYTES > most.bytes) throw new RangeError("Out of memory");
      return grow.call(this, pages);
    };
    const decoder = new TextDecoder();
    this.#pyodide.setStdout({
      write(bytes: Uint8Array) {
        onPrint(decoder.decode(bytes, { stream: true }));
        return bytes.length;
      },
    });
    this.#bridge.raise_on_interrupt(`no answer after ${most.seconds} seconds. Is there an endless loop?`);
    // Python polls this buffer as it runs. Sharing a real one needs headers that static hosts cannot send.
    const overdue = () => this.#sliceBegan !== undefined && Date.now() - this.#sliceBegan > 1000 * most.seconds;
    const poll = () => {
      if (!overdue()) return 0;
      this.#sliceBegan = Date.now();
      return SIGINT;
    };
    this.#pyodide.setInterruptBuffer(Object.defineProperty({}, 0, { get: poll, set() {} }) as Int32Array);
  }

  drop(id: number): void {
    this.#bridge.drop(id);
  }

  addFile(name: string, content: Uint8Array): void {
    this.#bridge.add_file(name, content);
  }

  async installExtras(archive: Uint8Array): Promise<void> {
    await this.#bridge.install_extras(archive);
  }

  isBroken(): boolean {
    return this.#broken;
  }
}

function startPyodide({ runtime, library, package: archive }: Runtime): Promise<PyodideAPI> {
  // Pyodide switches stacks wherever it can, which has crashed WebKit. Nothing here needs it.
  Reflect.deleteProperty(WebAssembly, "Suspending");
  // No option of loadPyodide takes bytes, so its two requests are answered from here.
  const files = new Map([
    [`${NOWHERE}pyodide.asm.wasm`, new Response(runtime, { headers: { "Content-Type": "application/wasm" } })],
    [`${NOWHERE}python_stdlib.zip`, new Response(library)],
  ]);
  globalThis.fetch = async (url) => {
    const response = files.get(String(url));
    files.delete(String(url));
    return response ?? Response.error();
  };
  return new Promise((resolve, reject) => {
    // loadPyodide logs a failure to instantiate, and then hangs.
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...args) => {
      const instantiated = instantiate(...args);
      instantiated.catch(reject);
      return instantiated;
    };
    loadPyodide({
      indexURL: NOWHERE,
      packageBaseUrl: NOWHERE,
      lockFileContents: JSON.stringify({ info, packages: {} }),
      createPyodideModule,
      // Python's zipfile would take several times as long.
      async fsInit(fileSystem, { sitePackages }) {
        for (const [name, content] of Object.entries({ ...unzipSync(archive), "sitecustomize.py": sitecustomize })) {
          const path = `${sitePackages}/${name}`;
          fileSystem.mkdirTree(path.slice(0, path.lastIndexOf("/")));
          fileSystem.writeFile(path, content);
        }
      },
    }).then(resolve, reject);
  });
}

export function serve(port: MessagePort): void {
  expose(new Interpreter(), port);
}
