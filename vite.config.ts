// `python -m tools.site` runs Vite three times: for the page, and with --mode for each of the two workers.
import { defineConfig, type UserConfig } from "vite";

// The oldest browsers that can run Pyodide and inflate its files. guard.js tells the others so.
const target = ["chrome112", "firefox115", "safari16.4"];

const WORKERS: Record<string, { input: string; format: "es" | "iife" }> = {
  worker: { input: "static/python/worker.ts", format: "es" },
  "service-worker": { input: "static/platform/service-worker.ts", format: "iife" },
};

const page: UserConfig = {
  base: "./",
  publicDir: "static/public",
  define: { BUILD: process.env.ABECEDARY_BUILD ?? "undefined" },
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: {
    target,
    modulePreload: false,
    reportCompressedSize: false,
    rolldownOptions: { output: { codeSplitting: false } },
  },
};

export default defineConfig(({ mode }) => {
  const worker = WORKERS[mode];
  if (!worker) return page;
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
