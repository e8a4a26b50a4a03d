import { Notice } from "../ui/Notice";
import { chooseBundled, listChoice, listTitle, lostList } from "./choice";

export function LostList() {
  if (lostList.value === undefined) return null;
  return (
    <Notice tone="warning" action={{ label: "OK", onClick: () => chooseBundled(listChoice.value.lang) }}>
      Your list “{lostList.value}” is no longer on this device. The word list is now “{listTitle.value}”.
    </Notice>
  );
}
