import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { bundledLists } from "../lists/bundled";
import { listChoice } from "../lists/choice";
import { LARGEST_SEED, type PrebuiltCall, prebuilt, seedAfter } from "../python/prebuilt";
import { type Task, useTask } from "../python/useTask";
import { flagParam, numberParam, route, setParams, textParam } from "../routes";
import { currentEffort } from "./address";
import { currentLimits } from "./limits";
import { SEARCHES, type SearchMode } from "./modes";
import { type Found, knownFrom } from "./results";
import { whyNoOther } from "./wording";

export const MANY = 20;

const HUGE = "huge";
const NO_SEED = -1;
const MOST_SEEN = 200;
/** Two seeds may give one answer, so a new seed avoids this many. More would make a scarce kind slow to find. */
const RECENT = 10;
/** A search quicker than this shows only its last answer; the ones before would just flicker. */
const GLANCE_MS = 500;

/** The search that the address asks for. The address holds all that decides the result, so Back and reload repeat it. */
export function useSearch(mode: SearchMode, opening: readonly PrebuiltCall[]) {
  const chosen = listChoice.value;
  const mayUseHuge = SEARCHES[mode].needs_rare_words && hasLargerList();
  // The address notes the language in which it was needed, so that the next search does not try the small list again.
  const usesHuge = mayUseHuge && textParam(HUGE) === chosen.lang;
  const list = usesHuge ? { ...chosen, name: HUGE } : chosen;
  const built = opening.filter(({ args }) => args.mode === opening[0]?.args.mode).length;
  const number = flagParam("many") ? MANY : 1;
  const seed = useSeed(SEARCHES[mode].seeded, built);
  const reseeds = SEARCHES[mode].another === "new-seed";
  // One entry for each press of "New pangram": the ids of what was then on view.
  const passed = route.value.params.getAll("seen").map((ids) => ids.split("."));
  const args = { list, mode, number, ...currentLimits(), seed, effort: currentEffort(), seen: passed.flat() };
  const ready = prebuilt<"pangram.find">(opening, args);
  const live = useTask("pangram.find", ready ? null : args);
  const outgrown = mayUseHuge && !usesHuge && !passed.length && needsRarerWords(knownFrom(live));
  useLayoutEffect(() => {
    if (outgrown) setParams({ [HUGE]: chosen.lang }, { replace: true });
  }, [outgrown]);
  const pending: Task<Found> = outgrown ? { ...live, state: "running", result: undefined, progress: {} } : live;
  const task: Task<Found> = ready ? { ...live, state: "done", result: ready } : pending;

  const slow = useHasLasted(JSON.stringify(args), GLANCE_MS);
  const running = task.state === "running";
  const found = task.state === "stopped" ? task.progress?.best : running && slow ? knownFrom(task) : task.result;

  // The last answer stays in view while the next is sought, and when there turns out to be no other.
  const exhausted = passed.length > 0 && (found?.status === "no-other" || found?.status === "none-found");
  const before = useTask("pangram.find", exhausted ? { ...args, seen: passed.slice(0, -1).flat() } : null);
  const last = useMemo<{ found?: Found }>(() => ({}), [JSON.stringify([list, mode, number])]);
  last.found = (exhausted ? before.result : found) ?? last.found;
  const lingering = running && (!slow || (passed.length > 0 && last.found));
  const shown = exhausted || lingering ? last.found : found;

  return {
    task,
    shown,
    usesHuge: usesHuge && shown?.obstacle?.code !== "included-repeats",
    /** Why no new answer has taken the last one's place. */
    exhausted: exhausted && !running ? whyNoOther(found) : undefined,
    another() {
      const showing = shown?.pangrams.map(({ id }) => id).join(".");
      const earlier = exhausted || shown?.no_more ? [] : passed.map((ids) => ids.join("."));
      const seen = [...new Set(showing ? [...earlier, showing] : earlier)];
      if (reseeds) {
        const next = seedAfter(seed, built);
        // The build's answers were made with nothing seen, and a list of many is new even if one of them repeats.
        setParams({ seed: next, seen: next < built || number > 1 ? undefined : seen.slice(-RECENT) });
      } else if (showing) setParams({ seen: seen.slice(-MOST_SEEN / number) });
    },
  };
}

function hasLargerList(): boolean {
  const { name, lang, own } = listChoice.value;
  return !own && name !== HUGE && bundledLists(lang).some((list) => list.name === HUGE);
}

/** Not if the included words themselves repeat a letter, which no list can mend. */
function needsRarerWords(found?: Found): boolean {
  return found?.status === "none-found" || found?.obstacle?.code === "repeats";
}

/** The address's seed. If it has none, one is drawn and written there. */
function useSeed(wanted: boolean, built: number): number {
  const inAddress = numberParam("seed", NO_SEED, 0, LARGEST_SEED);
  const lacking = wanted && inAddress === NO_SEED;
  const drawn = useMemo(() => seedAfter(Math.floor(Math.random() * built), built), [lacking]);
  useLayoutEffect(() => {
    if (lacking) setParams({ seed: drawn }, { replace: true });
  }, [lacking, route.value]);
  if (!wanted) return 0;
  return lacking ? drawn : inAddress;
}

function useHasLasted(key: string, milliseconds: number): boolean {
  const [lasted, setLasted] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setLasted(key), milliseconds);
    return () => clearTimeout(timer);
  }, [key]);
  return lasted === key;
}
