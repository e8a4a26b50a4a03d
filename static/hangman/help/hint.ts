import type { Result } from "../../python/operations";

export type Hint = Result<"hangman.hint">;
