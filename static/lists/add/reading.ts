/** Short names for what `reading.read` returns. */
import type { Result } from "../../python/operations";

export type Read = Result<"reading.read">;
export type Summary = Read["summary"];
export type Fix = Summary["doubts"][number]["fixes"][number];
