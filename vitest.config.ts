import { defineConfig } from "vitest/config";

export default defineConfig({ test: { include: ["tests/page/*.test.ts"], testTimeout: 60_000 } });
