import { useEffect, useRef, useState } from "preact/hooks";
import { route, setParams, textParam } from "../routes";

/** Browsers limit how often the address may change. */
const PAUSE_MS = 400;

/** What was last typed under each name, so that a trip to another screen loses nothing. */
const drafts = new Map<string, string>();

/** Text being typed, which follows the address and is written to it at each pause. */
export function useDraft(name: string): [string, (text: string) => void] {
  const inAddress = textParam(name);
  const [text, setText] = useState(inAddress || (drafts.get(name) ?? ""));
  const agreed = useRef(inAddress);

  useEffect(() => {
    if (inAddress !== agreed.current) setText(inAddress);
    agreed.current = inAddress;
  }, [inAddress]);

  useEffect(() => {
    drafts.set(name, text);
    const address = location.hash;
    const timer = setTimeout(() => {
      // The address changes a moment before the page hears of it, and writing then would undo the move.
      if (agreed.current === text || location.hash !== address) return;
      agreed.current = text;
      setParams({ [name]: text }, { replace: true });
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text, route.value]);

  return [text, setText];
}
