import { useEffect, useRef, useState } from "preact/hooks";
import { go, href } from "../../routes";
import { ADD } from "../paths";
import { takeFiles } from "./draft";

/** Takes a file dropped anywhere on the page, which the browser would open instead. True while one hovers. */
export function useFileDrop(onFiles: (files: File[]) => void = addList): boolean {
  const handler = useRef(onFiles);
  handler.current = onFiles;
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const events = ["dragover", "dragleave", "drop"] as const;
    const handle = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setHovering(event.type === "dragover");
      if (event.type === "drop") handler.current([...event.dataTransfer.files]);
    };
    for (const type of events) addEventListener(type, handle);
    return () => {
      for (const type of events) removeEventListener(type, handle);
    };
  }, []);
  return hovering;
}

function addList(files: File[]): void {
  takeFiles(files);
  go(href(ADD));
}
