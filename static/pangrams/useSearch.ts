import { signal } from "@preact/signals";
import { useEffect, useMemo, useState } from "preact/hooks";
import { MOST_SEARCH_EFFORT } from "#generated/limits.json";
import { listChoice } from "../lists/choice";
import { useTask } from "../python/useTask";
import { flagParam, numberParam, setParams } from "../routes";
import type { Found } from "./results";
import { currentLimits, type Mode } from "./settings";

export const MANY = 20;

const LARGEST_SEED = 999_999_999;
const MOST_AVOIDED = 200;
/** A search quicker than this shows only its last answer; the ones before would just flicker. */
const GLANCE_MS = 500;

const freshSeed = () => Math.floor(Math.random() * 1_000_000);

export const moreEffort = (effort: number) => Math.min(4 * effort, MOST_SEARCH_EFFORT);

/** The search that the address asks for. Each new pangram is a new seed there, so Back returns to the last one. */
export function useSearch(mode: Mode) {
  const list = listChoice.value;
  const [openingSeed] = useState(freshSeed);
  const seed = numberParam("seed", openingSeed, 0, LARGEST_SEED);
  const number = flagParam("many") ? MANY : 1;
  const question = { list, mode, number, ...currentLimits() };
  const memory = useMemo(
    () => ({ avoided: new Map<number, string[][]>(), effort: signal(1) }),
    [JSON.stringify(question)],
  );
  const avoid = memory.avoided.get(seed) ?? [];
  const args = { ...question, seed, avoid, effort: memory.effort.value };
  const task = useTask("pangram.find", args);

  const slow = useHasLasted(JSON.stringify(args), GLANCE_MS);
  const running = task.state === "running";
  const found = task.result ?? (task.state === "stopped" || (running && slow) ? task.progress?.best : undefined);

  // The last answer stays in view while the next is sought, and when there turns out to be no other.
  const last = useMemo<{ found?: Found }>(() => ({}), [JSON.stringify([list, mode, number])]);
  const exhausted = avoid.length > 0 && found && !found.pangrams.length;
  if (found && !exhausted) last.found = found;
  const lingering = running && (!slow || avoid.length > 0);
  const shown = exhausted || lingering ? last.found : found;

  return {
    task,
    shown,
    /** Why no new answer has taken the last one's place. */
    exhausted: exhausted && !running ? found.summary : undefined,
    another() {
      const next = freshSeed();
      const showing = shown?.pangrams.map(({ words }) => words) ?? [];
      const seen = exhausted || shown?.no_more ? showing : [...avoid, ...showing];
      memory.avoided.set(next, seen.slice(-MOST_AVOIDED));
      setParams({ seed: next });
    },
    searchLonger() {
      memory.effort.value = moreEffort(memory.effort.value);
    },
  };
}

function useHasLasted(key: string, milliseconds: number): boolean {
  const [lasted, setLasted] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setLasted(key), milliseconds);
    return () => clearTimeout(timer);
  }, [key]);
  return lasted === key;
}
