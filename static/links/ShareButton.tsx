import "./links.css";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { copied } from "../ui/CopyButton";
import { TextField } from "../ui/TextField";

interface Props {
  link: string;
  /** A line to go before the link. */
  message?: string;
  label?: string;
  look?: "primary";
  /** Shown once the button has been pressed. */
  note?: string;
}

/** Sends a link through the system's share sheet, else the clipboard, else shows it to be selected. */
export function ShareButton({ link, message, label, look, note }: Props) {
  const [outcome, setOutcome] = useState<"copied" | "blocked">();
  const [pressed, setPressed] = useState(false);
  const text = message ? `${message}\n${link}` : link;
  useEffect(() => {
    const timer = outcome === "copied" ? setTimeout(() => setOutcome(undefined), 2000) : undefined;
    return () => clearTimeout(timer);
  }, [outcome]);

  const share = async () => {
    setPressed(true);
    if (!(await offeredInSheet(text))) setOutcome((await copied(text)) ? "copied" : "blocked");
  };
  return (
    <>
      <Button look={look} icon={outcome === "copied" ? "check" : "share"} onClick={share}>
        {outcome === "copied" ? "Copied" : (label ?? ("share" in navigator ? "Share link" : "Copy link"))}
      </Button>
      {outcome === "blocked" && (
        <div class="share-note">
          <TextField label="The clipboard is blocked, so copy it from here" value={text} rows={3} />
        </div>
      )}
      {pressed && note && <p class="share-note muted small">{note}</p>}
    </>
  );
}

/** The link goes in `text`, since many apps keep only one of `text` and `url`. */
async function offeredInSheet(text: string): Promise<boolean> {
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    // Closing the sheet is an answer, not a fault.
    return error instanceof DOMException && error.name === "AbortError";
  }
}
