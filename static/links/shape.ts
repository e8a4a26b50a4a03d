/** Checks for the values in a link's payload. Each returns its value, typed, or refuses the link. */
import { LinkError } from "./errors";

export function ensure(condition: unknown): asserts condition {
  if (!condition) throw new LinkError("altered");
}

export function text(value: unknown, longest: number): string {
  ensure(typeof value === "string" && [...value].length <= longest);
  return value;
}

export function whole(value: unknown, least: number, most: number): number {
  ensure(typeof value === "number" && Number.isInteger(value) && value >= least && value <= most);
  return value;
}

/** Written as 0 or 1, which is shorter than false or true. */
export function flag(value: unknown): boolean {
  return whole(value, 0, 1) === 1;
}

export function oneOf<const T>(value: unknown, choices: readonly T[]): T {
  ensure(choices.includes(value as T));
  return value as T;
}

export function list(value: unknown, fewest: number, most: number): unknown[] {
  ensure(Array.isArray(value) && value.length >= fewest && value.length <= most);
  return value;
}
