import { useState } from "preact/hooks";
import { t } from "../messages";
import { CopyButton } from "../ui/CopyButton";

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
  const [pressed, setPressed] = useState(false);
  const text = message ? `${message}\n${link}` : link;
  const offer = () => {
    setPressed(true);
    return offeredInSheet(text);
  };
  return (
    <>
      <CopyButton
        text={text}
        label={label ?? ("share" in navigator ? t("share.link") : t("copy.link"))}
        icon="share"
        look={look}
        before={offer}
      />
      {pressed && note && <p class="row-note muted small">{note}</p>}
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
