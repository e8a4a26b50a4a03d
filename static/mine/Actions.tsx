import { useState } from "preact/hooks";
import { ClassroomLinks } from "../hangman/teach/classroom/ClassroomLinks";
import { resultsHref } from "../hangman/teach/gradebook/labels";
import { codeHref } from "../links/address";
import { ShareLink } from "../links/ShareLink";
import { t } from "../messages";
import { go, isAt } from "../routes";
import { Button } from "../ui/Button";
import { type Item, MINE } from "./items";

export function Actions({ item, onDelete }: { item: Item; onDelete: () => void }) {
  const { code, copy, results } = item;
  const [sharing, setSharing] = useState(false);
  const openCopy = async () => {
    const address = await copy?.();
    if (address && isAt(MINE)) go(address);
  };
  return (
    <div class="stack">
      {results.length > 0 && (
        <div class="row fill">
          {results.map((link) => (
            <a key={link.id} class="button" href={resultsHref(link.id)}>
              {t(link.earlier ? "mine.seeEarlier" : "mine.see", { count: link.count })}
            </a>
          ))}
        </div>
      )}
      <div class="row fill">
        {code && (
          <a class="button" href={codeHref(code)}>
            {t("open")}
          </a>
        )}
        <a class="button" href={item.editHref}>
          {t("mine.edit")}
        </a>
        {code && (
          <Button once onClick={() => setSharing(!sharing)}>
            {t("mine.share")}
          </Button>
        )}
        {/* A worksheet has the answers, and "Edit" is the way to those of another's puzzle. */}
        {code && copy && <ClassroomLinks code={code} />}
      </div>
      {sharing && <ShareLink code={code} caption={t("teach.scan")} />}
      <div class="row spread">
        {copy && (
          <Button look="quiet" icon="copy" once onClick={openCopy}>
            {t("mine.copy")}
          </Button>
        )}
        <Button look="quiet" icon="trash" onClick={onDelete}>
          {t("deleted.yes")}
        </Button>
      </div>
    </div>
  );
}
