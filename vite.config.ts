// `python -m tools.site` runs Vite for the hosted page, and with --mode for the single file and the two workers.
import { defineConfig, type UserConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { compiledCatalogues } from "./tools/site/catalogues.ts";
import { commonCharactersFont } from "./tools/site/font.ts";

// The oldest browsers that can run Pyodide and inflate its files. guard.js tells the others so.
const target = ["chrome112", "firefox115", "safari16.4"];

// Most screens use several of these small modules, and a request for each would cost more than their bytes.
const CONTROLS = /static[\\/](ui[\\/]|python[\\/]TaskStatus|lists[\\/]SwitchLanguage|links[\\/](Share|code))/;

const WORKERS: Record<string, { input: string; format: "es" | "iife" }> = {
  worker: { input: "static/python/worker.ts", format: "es" },
  "service-worker": { input: "static/platform/service-worker.ts", format: "iife" },
};

function page(singleFile: boolean): UserConfig {
  const address = process.env.ABECEDARY_ADDRESS;
  return {
    base: "./",
    publicDir: "static/public",
    plugins: [commonCharactersFont(), compiledCatalogues(), singleFile && viteSingleFile()],
    define: {
      BUILD: process.env.ABECEDARY_BUILD ?? "undefined",
      PUBLIC_ADDRESS: address ? JSON.stringify(address) : "undefined",
    },
    oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
    build: {
      target,
      modulePreload: !singleFile && { polyfill: false },
      reportCompressedSize: false,
      rolldownOptions: {
        // The frame is one file with what the catalogues import, so that a link waits for no second round of requests.
        // The rest is one file too, so that index.html can ask for all of it by one name.
        output: {
          // The service worker saves all of assets/. A device that works offline has Python, and needs no opening book.
          assetFileNames: ({ originalFileNames }) =>
            `${originalFileNames.some((name) => name.includes("/book/")) ? "book" : "assets"}/[name]-[hash][extname]`,
          codeSplitting: !singleFile && {
            groups: [
              { name: "frame", test: /main\.tsx|@messageformat/, priority: 2 },
              { name: "rest", test: /app[\\/]rest\.tsx/, priority: 1 },
              { name: "controls", test: CONTROLS },
            ],
          },
        },
      },
    },
  };
}

export default defineConfig(({ mode }) => {
  const worker = WORKERS[mode];
  if (!worker) return page(mode === "single-file");
  return {
    build: {
      target,
      modulePreload: false,
      reportCompressedSize: false,
      rolldownOptions: {
        input: worker.input,
        // Pyodide imports these only under Node.
        external: [/^node:/, "ws"],
        preserveEntrySignatures: "strict",
        output: { format: worker.format, codeSplitting: false, entryFileNames: "script.js" },
      },
    },
  };
});
