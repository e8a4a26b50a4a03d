import { fullLink, onlyOnThisDevice } from "../../links/address";
import { ShareButton } from "../../links/ShareButton";

const LOCAL_NOTE = "The link works only on this device, but a friend can paste a puzzle’s link into “Open a puzzle”.";

export function ShareResult({ address, message }: { address: string; message: string }) {
  return (
    <ShareButton
      label="Share"
      link={fullLink(address)}
      message={message}
      note={onlyOnThisDevice ? LOCAL_NOTE : undefined}
    />
  );
}
