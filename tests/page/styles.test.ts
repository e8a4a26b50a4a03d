import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

/** The classes that a sheet styles on their own, as in `.board {`, and so wherever they occur. */
function classesOwnedBy(sheet: string): Set<string> {
  return new Set(readFileSync(`static/${sheet}`, "utf8").match(/(?<=^ *)\.[\w-]+(?=,| \{)/gm));
}

test("all styles are global, so no two sheets lay claim to one class", () => {
  const sheets = readdirSync("static", { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".css"));
  const claims = sheets.flatMap((sheet) => [...classesOwnedBy(sheet)]);
  expect(claims).toContain(".board");
  expect(claims.filter((name, place) => claims.indexOf(name) !== place)).toEqual([]);
});
