import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../messages";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { usePageClass } from "../ui/pageClass";
import { onlyOnThisDevice } from "./address";
import { QrCode, qrDrawingOf } from "./QrCode";

interface Props {
  link: string;
  caption: string;
  onClose: () => void;
}

/** A link as a QR code that fills the screen, or the printed page. */
export function QrDialog({ link, caption, onClose }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const drawing = useMemo(() => qrDrawingOf(link), [link]);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  usePageClass("showing-qr");

  return (
    <dialog ref={dialog} class="qr" aria-label={t("qr")} onClose={onClose}>
      {drawing ? <QrCode {...drawing} /> : <Notice tone="warning">{t("qr.long")}</Notice>}
      <div class="stack center">
        {drawing && <h2>{caption}</h2>}
        {drawing && onlyOnThisDevice && <p class="small">{t("qr.local")}</p>}
        <div class="row center">
          <Button icon="close" onClick={() => dialog.current?.close()}>
            {t("close")}
          </Button>
          {drawing && (
            <Button once onClick={() => print()}>
              {t("print")}
            </Button>
          )}
        </div>
      </div>
    </dialog>
  );
}
