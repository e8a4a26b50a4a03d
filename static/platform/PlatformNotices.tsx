import "./platform.css";
import { useEffect, useState } from "preact/hooks";
import { Notice } from "../ui/Notice";
import { keepPage } from "./offline";
import { reloadIntoNewVersion, update } from "./updates";

/** Looks after the installed copy of the page, and offers a reload when there is a newer one. */
export function PlatformNotices() {
  const [reloading, setReloading] = useState(false);
  useEffect(keepPage, []);
  if (update.value === "none") return null;

  const reload = () => {
    setReloading(true);
    reloadIntoNewVersion();
  };
  return (
    <div class={`update ${update.value}`}>
      <Notice action={reloading ? undefined : { label: "Reload", onClick: reload }}>
        {reloading ? "Fetching the new version…" : "There is a new version. Reloading keeps your game."}
      </Notice>
    </div>
  );
}
