import { useEffect, useState } from "preact/hooks";
import { announce } from "./announce";
import { Button } from "./Button";
import { TextField } from "./TextField";

export async function copied(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    announce("Copied");
    return true;
  } catch {
    return false;
  }
}

/** Copies the text, or shows it to be selected where the clipboard is out of reach. */
export function CopyButton({ text, label = "Copy" }: { text: string; label?: string }) {
  const [outcome, setOutcome] = useState<"copied" | "blocked">();
  useEffect(() => {
    const timer = outcome === "copied" ? setTimeout(() => setOutcome(undefined), 1500) : undefined;
    return () => clearTimeout(timer);
  }, [outcome]);

  return (
    <>
      <Button
        icon={outcome === "copied" ? "check" : "copy"}
        onClick={async () => setOutcome((await copied(text)) ? "copied" : "blocked")}
      >
        {outcome === "copied" ? "Copied" : label}
      </Button>
      {outcome === "blocked" && (
        <div style={{ flexBasis: "100%" }}>
          <TextField label="The clipboard is blocked, so copy it from here" value={text} rows={3} />
        </div>
      )}
    </>
  );
}
