import { LostList } from "../lists/LostList";
import { python } from "../python/client";
import { retrySaving, unsaved } from "../storage/local";
import { Notice } from "../ui/Notice";

/** Faults that belong to no one screen. */
export function Troubles() {
  const status = python.status.value;
  return (
    <>
      {status.state === "failed" && (
        <div class="trouble">
          <Notice tone="error" action={{ label: "Retry", onClick: () => python.retry() }}>
            {status.message}
          </Notice>
        </div>
      )}
      {unsaved.value.size > 0 && (
        <Notice tone="warning" action={{ label: "Retry", onClick: retrySaving }}>
          This browser’s storage is blocked or full, so games and settings last only until you leave.
        </Notice>
      )}
      <LostList />
    </>
  );
}
