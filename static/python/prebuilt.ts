/** Calls that the build has already made, so that an opening screen need not wait for Python. */
import type { Operation, Result } from "./operations";

export interface PrebuiltCall {
  args: Record<string, unknown>;
  result: unknown;
}

/** The result of the call with just these arguments, if the build made it. Python would give the same. */
export function prebuilt<Op extends Operation>(calls: readonly PrebuiltCall[], args: object): Result<Op> | undefined {
  const wanted = canonical(args);
  return calls.find((call) => canonical(call.args) === wanted)?.result as Result<Op> | undefined;
}

function canonical(args: object): string {
  const byName = ([one]: [string, unknown], [other]: [string, unknown]) => (one < other ? -1 : 1);
  return JSON.stringify(args, (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort(byName)) : value,
  );
}
