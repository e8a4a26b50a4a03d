/** What Python's `pangram` and `workbench` operations return, as far as the page uses it. */

export interface Part {
  word: string;
  /** The letters that no earlier word has. */
  brings: string;
}

export interface Pangram {
  words: string[];
  text: string;
  letters: number;
  parts: (Part & { places: number[]; included: boolean })[];
  lacks: string;
}

export interface Found extends Pangram {
  mode: string;
  status: "found" | "impossible" | "none-found" | "no-other";
  summary: string;
  proved: boolean;
  can_search_longer: boolean;
  no_more: boolean;
  pangrams: Pangram[];
  nearest: Pangram | null;
  fillers: string[];
}

export interface Finished {
  words: string[];
  text: string;
  letters: number;
  proved: boolean;
  can_search_longer: boolean;
  missing: string;
}

export interface Checked {
  pangram: boolean;
  missing: string;
  letters: number;
  parts: Part[];
  repeats: Record<string, number>;
  unlisted: string[] | null;
  verdict: string;
  findings: { label: string; good: boolean; text: string }[];
}

export interface Scored extends Checked {
  added: number;
  solved: boolean;
}

export interface Suggestion {
  word: string;
  covers: string;
}
