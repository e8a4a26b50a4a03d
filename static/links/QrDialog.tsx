import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { encode } from "uqr";
import { t } from "../messages";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { usePageClass } from "../ui/pageClass";
import { onlyOnThisDevice } from "./address";

/** The quiet zone that the QR standard asks for, in modules. */
const BORDER = 4;

interface Props {
  link: string;
  caption: string;
  onClose: () => void;
}

/** A link as a QR code that fills the screen, or the printed page. */
export function QrDialog({ link, caption, onClose }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const drawing = useMemo(() => drawn(link), [link]);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  usePageClass("showing-qr");

  return (
    <dialog ref={dialog} class="qr" aria-label={t("qr")} onClose={onClose}>
      {drawing ? (
        <svg role="img" aria-label={t("qr.picture")} viewBox={`0 0 ${drawing.size} ${drawing.size}`}>
          <path d={drawing.path} />
        </svg>
      ) : (
        <Notice tone="warning">{t("qr.long")}</Notice>
      )}
      <div class="stack center">
        {drawing && <h2>{caption}</h2>}
        {drawing && onlyOnThisDevice && <p class="small">{t("qr.local")}</p>}
        <div class="row center">
          <Button icon="close" onClick={() => dialog.current?.close()}>
            {t("close")}
          </Button>
          {drawing && <Button onClick={() => print()}>{t("print")}</Button>}
        </div>
      </div>
    </dialog>
  );
}

function drawn(link: string): { size: number; path: string } | undefined {
  try {
    // The least error correction gives the largest modules, which is what a camera at the back of a room needs.
    const { size, data } = encode(link, { ecc: "L", boostEcc: true, border: BORDER });
    const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
    return { size, path };
  } catch {
    return undefined;
  }
}
