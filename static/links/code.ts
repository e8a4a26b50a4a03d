/** Turns a value into a link's code, and back. Each kind of link says how its value is laid out as JSON. */

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import * as v from "valibot";
import { DICTIONARY } from "./dictionary";
import { seal, unseal } from "./envelope";
import { LinkError } from "./errors";

export type Json = string | number | boolean | null | readonly Json[];

export interface LinkKind<T> {
  /** One lower-case letter, never reused. A new layout takes a new tag, so that old pages say "newer". */
  tag: string;
  pack(value: T): Json;
  /** Turns a payload back into the value. Anyone can write a code, so it checks everything. */
  schema: v.GenericSchema<unknown, T>;
}

const VERSION = 1;
const LARGEST_PAYLOAD = 256 * 1024;
const dictionary = strToU8(DICTIONARY);

/** Throws a LinkError rather than make a code that would not open. */
export function encode<T>(kind: LinkKind<T>, value: T): string {
  const json = strToU8(JSON.stringify(kind.pack(value)));
  const code = seal({ version: VERSION, tag: kind.tag, body: deflateSync(json, { dictionary, level: 9 }) });
  decode(kind, code);
  return code;
}

/** For a value that a person wrote, which may be more than a link can hold. */
export function codeIfItFits<T>(kind: LinkKind<T>, value: T): string | undefined {
  try {
    return encode(kind, value);
  } catch (error) {
    if (error instanceof LinkError) return undefined;
    throw error;
  }
}

export function decode<T>(kind: LinkKind<T>, code: string): T {
  const { tag, payload } = open(code);
  if (tag !== kind.tag) throw new LinkError("foreign");
  return unpack(kind, payload);
}

export function unpack<T>(kind: LinkKind<T>, payload: unknown): T {
  const parsed = v.safeParse(kind.schema, payload, { abortEarly: true });
  if (!parsed.success) throw new LinkError("altered");
  return parsed.output;
}

/** What a code of any kind holds, as yet unchecked. */
export function open(code: string): { tag: string; payload: unknown } {
  const { version, tag, body } = unseal(code);
  if (version > VERSION) throw new LinkError("newer");
  try {
    const json = inflateSync(body, { dictionary, out: new Uint8Array(LARGEST_PAYLOAD + 1) });
    if (json.length > LARGEST_PAYLOAD) throw new LinkError("oversized");
    return { tag, payload: JSON.parse(strFromU8(json)) };
  } catch (error) {
    throw error instanceof LinkError ? error : new LinkError("altered");
  }
}
