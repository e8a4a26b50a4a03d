/** The types of the calls into Python. The build generates them from the annotations in py/abecedary/api. */
import type { Operations } from "#generated/operations.d.ts";

/** A name such as "hangman.solve". */
export type Operation = keyof Operations;

export type Args<Op extends Operation> = DeepReadonly<Operations[Op]["args"]>;

export type Result<Op extends Operation> = Operations[Op]["result"];

/** TypeScript lets a spread or a variable carry unknown keys, which Python would refuse. This names them as errors. */
export type Exact<Given, Op extends Operation> = Given & NoneOf<Exclude<KeysOfAny<Given>, KeysOfAny<Args<Op>>>>;

type NoneOf<Keys> = [Keys] extends [never] ? unknown : { pythonHasNoArgument: Keys };

type KeysOfAny<Union> = Union extends unknown ? keyof Union : never;

type DeepReadonly<T> = { readonly [Key in keyof T]: DeepReadonly<T[Key]> };
