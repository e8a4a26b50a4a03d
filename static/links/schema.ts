/** The schemas that link payloads have in common. */
import * as v from "valibot";

/** The length counts code points, as Python's does. */
export function text(longest: number) {
  return v.pipe(
    v.string(),
    v.check((value) => [...value].length <= longest),
  );
}

/** Text that is more than spaces. */
export function filledText(longest: number) {
  return v.pipe(text(longest), v.regex(/\S/));
}

export function whole(least: number, most: number) {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

/** Written as 0 or 1, which is shorter than false or true. */
export const flag = v.pipe(
  v.picklist([0, 1]),
  v.transform((bit) => bit === 1),
);

export function list<T>(item: v.GenericSchema<unknown, T>, fewest: number, most: number) {
  return v.pipe(v.array(item), v.minLength(fewest), v.maxLength(most));
}
