import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { checkChoice, chooseBundled, listChoice, listTitle, lostList } from "./choice";

export function LostList() {
  if (!lostList.value) return null;
  const { name, cause } = lostList.value;
  const accept = () => chooseBundled(listChoice.value.lang);
  if (cause === "absent") {
    return (
      <Notice tone="warning" action={{ label: "OK", onClick: accept }}>
        Your list “{name}” is no longer on this device. The word list is now “{listTitle.value}”.
      </Notice>
    );
  }
  return (
    <Notice tone="warning">
      <div class="stack tight">
        <p>
          Your list “{name}” could not be read from this browser’s storage. For now, the word list is “{listTitle.value}
          ”.
        </p>
        <div class="row">
          <Button onClick={checkChoice}>Try again</Button>
          <Button onClick={accept}>Keep “{listTitle.value}”</Button>
        </div>
      </div>
    </Notice>
  );
}
