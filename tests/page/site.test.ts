import { afterEach, expect, test, vi } from "vitest";

afterEach(() => vi.unstubAllGlobals());

test.each([
  ["file:///home/sam/abecedary.html", true],
  ["content://media/external/downloads/1000", true],
  ["https://example.org/words/", false],
])("a link made at %s works only on this device: %s", async (address, local) => {
  vi.resetModules();
  vi.stubGlobal("location", new URL(address));
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("history", { replaceState() {} });
  expect((await import("../../static/links/address")).onlyOnThisDevice).toBe(local);
});
