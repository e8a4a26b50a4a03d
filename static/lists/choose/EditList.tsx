import { useEffect, useState } from "preact/hooks";
import { t } from "../../messages";
import { TaskStatus } from "../../python/TaskStatus";
import { useTask } from "../../python/useTask";
import { announce } from "../../ui/announce";
import { Button } from "../../ui/Button";
import { Form } from "../../ui/Form";
import { Notice } from "../../ui/Notice";
import { saveFile } from "../../ui/saveFile";
import { TextField } from "../../ui/TextField";
import { chooseBundled, chooseOwn, listChoice } from "../choice";
import { nameFault } from "../names";
import { deleteList, type OwnList, renameList } from "../savedLists";

export function EditList({ list }: { list: OwnList }) {
  const [name, setName] = useState(list.name);
  const [tried, setTried] = useState(list.name);
  const [refused, setRefused] = useState(false);
  const fault = refused ? t("lists.edit.refused") : nameFault(tried);
  const [deleting, setDeleting] = useState(false);
  const exporting = useExport(list);
  const isChosen = () => listChoice.peek().own === list.id;
  const attempt = (change: () => Promise<void>) => {
    setRefused(false);
    return change().catch(() => setRefused(true));
  };

  async function rename() {
    setTried(name);
    if (nameFault(name)) return;
    const renamed = await renameList(list, name.trim());
    if (isChosen()) chooseOwn(renamed);
    announce(t("lists.edit.renamed", { name: renamed.name }));
  }

  async function remove() {
    await deleteList(list);
    if (isChosen()) chooseBundled(list.lang);
    announce(t("lists.edit.deleted", { name: list.name }));
  }

  return (
    <div class="stack list-edit">
      <Form onSubmit={() => attempt(rename)}>
        <TextField label={t("lists.edit.name")} value={name} onInput={setName} error={fault}>
          <Button submit>{t("lists.edit.rename")}</Button>
        </TextField>
      </Form>
      <div class="row fill">
        <Button icon="download" once onClick={exporting.start}>
          {t("lists.edit.export")}
        </Button>
        <Button icon={deleting ? "undo" : "trash"} onClick={() => setDeleting(!deleting)}>
          {t(deleting ? "lists.edit.keep" : "lists.edit.delete")}
        </Button>
      </div>
      <TaskStatus task={exporting.task} doing={t("lists.edit.exporting")} />
      {deleting && (
        <Notice tone="error" action={{ label: t("lists.edit.forGood"), onClick: () => attempt(remove) }}>
          {t("lists.edit.sure", { name: list.name })}
        </Notice>
      )}
    </div>
  );
}

function useExport({ id, name, lang }: OwnList) {
  const [wanted, setWanted] = useState(false);
  const task = useTask("reading.export", wanted ? { list: { own: id, name, lang } } : null);
  useEffect(() => {
    if (task.result === undefined) return;
    saveFile(`${name}.txt`, task.result);
    setWanted(false);
  }, [task.result]);
  return { task, start: () => (wanted ? task.retry() : setWanted(true)) };
}
