import "./platform.css";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { reloadAfresh } from "./scripts";
import { singleFileUrl } from "./site";
import { offlineState } from "./status";

/** The two ways to do without a network: the copy that this browser keeps, and the single file. */
export function TakeItWithYou() {
  if (!singleFileUrl) return null;
  return (
    <>
      <OfflineState />
      <a href={singleFileUrl} download={singleFileUrl}>
        Download Abecedary as one file
      </a>
    </>
  );
}

function OfflineState() {
  switch (offlineState.value) {
    case "ready":
      return (
        <p class="offline-state">
          <Icon name="check" />
          Works offline on this device
        </p>
      );
    case "saving":
      return <p>Saving for use offline…</p>;
    case "failed":
      return (
        <p class="row center">
          Not saved for use offline.
          <Button
            look="quiet"
            onClick={() => import("./offline").then((offline) => offline.retrySaving(), reloadAfresh)}
          >
            Save again
          </Button>
        </p>
      );
    default:
      return null;
  }
}
