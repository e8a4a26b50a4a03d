import { useEffect, useState } from "preact/hooks";
import { go, href } from "../../routes";
import { ADD } from "../paths";
import { takeFiles } from "./draft";

/** Takes a file dropped anywhere on the page, which the browser would open instead. True while one hovers. */
export function useFileDrop(): boolean {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const events = ["dragover", "dragleave", "drop"] as const;
    const handle = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setHovering(event.type === "dragover");
      if (event.type !== "drop") return;
      takeFiles([...event.dataTransfer.files]);
      go(href(ADD));
    };
    for (const type of events) addEventListener(type, handle);
    return () => {
      for (const type of events) removeEventListener(type, handle);
    };
  }, []);
  return hovering;
}
