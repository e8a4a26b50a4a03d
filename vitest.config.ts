import { defineConfig } from "vitest/config";
import { compiledCatalogues } from "./tools/site/catalogues.ts";

export default defineConfig({
  plugins: [compiledCatalogues()],
  test: {
    include: ["tests/page/*.test.ts"],
    setupFiles: ["tests/page/english.ts"],
    testTimeout: 60_000,
    pool: "threads",
    maxWorkers: "100%",
  },
});
