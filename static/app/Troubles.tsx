import { lostList } from "../lists/choice";
import { t } from "../messages";
import { lazy, ScriptFailed } from "../platform/lazy";
import { python } from "../python/client";
import { retrySaving, unsaved } from "../storage/local";
import { Notice } from "../ui/Notice";
import { catalogueFailed } from "./language";

const LostList = lazy(async () => (await import("../lists/LostList")).LostList);

/** Faults that belong to no one screen. */
export function Troubles() {
  const status = python.status.value;
  return (
    <>
      {status.state === "failed" && (
        <div class="trouble">
          <Notice tone="error" action={{ label: t("retry"), onClick: () => python.retry() }}>
            {status.error.message}
          </Notice>
        </div>
      )}
      {unsaved.value.size > 0 && (
        <Notice tone="warning" action={{ label: t("retry"), onClick: retrySaving }}>
          {t("fault.storage")}
        </Notice>
      )}
      {catalogueFailed.value && <ScriptFailed />}
      {lostList.value && (
        <div lang="en">
          <LostList />
        </div>
      )}
    </>
  );
}
