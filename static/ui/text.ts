/** "1 word", "2,048 words". */
export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount.toLocaleString("en")} ${amount === 1 ? one : many}`;
}

/** A chance from 0 to 1. It says 0% or 100% only when that is exact. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return "<1%";
  return `${Math.min(Math.round(100 * chance), chance < 1 ? 99 : 100)}%`;
}
