import { useEffect, useRef, useState } from "preact/hooks";
import { setParams, textParam } from "../shell/routes";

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
    const timer = setTimeout(() => {
      if (agreed.current === text) return;
      agreed.current = text;
      setParams({ [name]: text }, { replace: true });
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);

  return [text, setText];
}
