/** What `reading.read` returns. */

export interface Fix {
  option: string;
  value: string | boolean;
  effect: string;
}

export interface Summary {
  count: number;
  sample: string[];
  duplicates: number;
  capitalised: number;
  skipped: { reason: string; why: string; count: number; examples: string[] }[];
  encoding: string;
  layout: string;
  columns: string[];
  column: number | null;
  counted: boolean;
  doubts: { text: string; fixes: Fix[] }[];
}

export interface Read {
  summary: Summary;
  stored: string;
}
