import "./platform.css";
import { useEffect, useState } from "preact/hooks";
import { t } from "../messages";
import { Notice } from "../ui/Notice";
import { whenIdle } from "./foreground";
import { isSingleFile } from "./site";
import { offlineState, update } from "./status";

/** Looks after the installed copy of the page, and offers a reload when there is a newer one. */
export function PlatformNotices() {
  const [reloading, setReloading] = useState(false);
  useEffect(() => {
    // Browsers keep sites for offline use only over https and on localhost.
    if (isSingleFile || !isSecureContext) return;
    whenIdle()
      .then(async () => (await import("./offline")).keepForOffline())
      .catch(() => (offlineState.value = "failed"));
  }, []);
  if (update.value === "none") return null;

  const reload = () => {
    setReloading(true);
    import("./updates").then(
      (updates) => updates.reloadIntoNewVersion(),
      () => location.reload(),
    );
  };
  return (
    <div class={`update ${update.value}`}>
      <Notice action={reloading ? undefined : { label: t("reload"), onClick: reload }}>
        {reloading ? t("update.fetching") : t("update.offer")}
      </Notice>
    </div>
  );
}
