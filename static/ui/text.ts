/** "1 word", "2,048 words". */
export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount.toLocaleString("en")} ${amount === 1 ? one : many}`;
}

/** A chance from 0 to 1. It says 0% or 100% only when that is exact. */
export function percent(chance: number): string {
  const rounded = Math.round(100 * chance);
  return `${chance > 0 && chance < 1 ? Math.min(99, Math.max(1, rounded)) : rounded}%`;
}
