/** Schemas for stored collections, in which a damaged member is dropped alone. */
import * as v from "valibot";

export function soundItems<T>(item: v.GenericSchema<unknown, T>) {
  return v.pipe(
    v.array(v.fallback(v.optional(item), undefined)),
    v.transform((items) => items.filter((found) => found !== undefined)),
  );
}

export function soundEntries<T>(value: v.GenericSchema<unknown, T>) {
  return v.pipe(
    v.record(v.string(), v.fallback(v.optional(value), undefined)),
    v.transform((all) =>
      Object.fromEntries(Object.entries(all).filter((entry): entry is [string, T] => entry[1] !== undefined)),
    ),
  );
}
