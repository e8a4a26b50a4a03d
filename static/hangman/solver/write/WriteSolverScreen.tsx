import "./write.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { listChoice } from "../../../lists/choice";
import { t } from "../../../messages";
import { go, setParams, textParam } from "../../../routes";
import { Button } from "../../../ui/Button";
import { Confirm } from "../../../ui/Confirm";
import { Notice } from "../../../ui/Notice";
import { usePageClass } from "../../../ui/pageClass";
import { saveFile } from "../../../ui/saveFile";
import { Editor } from "./Editor";
import { Lesson, Steps } from "./Lesson";
import {
  addressOf,
  bringBack,
  deleteCopy,
  edit,
  noteOpened,
  type Program,
  programNamed,
  programs,
  restoreExample,
  setAsideFor,
} from "./programs";
import { Reference } from "./Reference";
import { ifOf, Results, RunBar, startRun } from "./Results";
import { latestJob, prepare, stop } from "./runner";
import { savedCode, titleOf } from "./saved";
import { useScoreToBeat } from "./scores";

/** As in write.css. The results then stand beside the editor, which leaves room for the reference under it. */
const WIDE = "(min-width: 64rem)";

export function WriteSolverScreen() {
  usePageClass("writing-code");
  const list = listChoice.value;
  const asked = textParam("program");
  const program = programNamed(asked || savedCode.current.peek().open);
  const { name, source, kind, example } = program;
  const request = { list, name, source };
  const toBeat = useScoreToBeat(list, example);
  const job = ifOf(latestJob.value, request);
  const fault = job?.request.source === source ? job.fault : undefined;

  // The address names the program, so that Back and a reload keep to it, whatever another tab has opened since.
  useLayoutEffect(() => {
    if (!asked) setParams({ program: name }, { replace: true });
  }, [asked]);
  useEffect(() => noteOpened(name), [name]);

  useEffect(() => {
    const leaving = new AbortController();
    prepare(list, leaving.signal);
    return () => {
      leaving.abort();
      stop();
    };
  }, [JSON.stringify(list)]);

  return (
    <div class="code-screen">
      <div class="stack">
        <div class="code-title">
          <h1>{t("write.title")}</h1>
          <Steps open={name} />
        </div>
        <Lesson program={program} toBeat={toBeat} />
        <WayBack program={program} />
        <Editor
          key={name}
          source={source}
          fault={fault?.line ? { line: fault.line, text: fault.cause } : undefined}
          onChange={(text) => edit(name, text)}
          onRun={() => startRun(request, false)}
        />
        <RunBar request={request} />
      </div>
      <div class="stack code-results">
        <Results list={list} program={program} toBeat={toBeat.result} />
      </div>
      <div class="stack">
        <div class="row">
          <Button look="quiet" icon="download" once onClick={() => saveFile("solver.py", source, "text/x-python")}>
            {t("write.save")}
          </Button>
          {kind === "edited example" && (
            <Button look="quiet" icon="again" onClick={() => restoreExample(name)}>
              {t("write.restore")}
            </Button>
          )}
          {kind === "copy" && <DeleteCopy key={name} program={program} />}
        </div>
        <Reference startOpen={matchMedia(WIDE).matches} />
        <MoreCode open={name} />
      </div>
    </div>
  );
}

/** The programs that are not steps: the further ideas, and the person's copies. */
function MoreCode({ open }: { open: string }) {
  const others = programs.value.filter(({ kind, example }) => kind === "copy" || !example.step);
  return (
    <nav class="stack tight" aria-labelledby="more-code">
      <h2 id="more-code">{t("write.moreCode")}</h2>
      <div class="row more-code">
        {others.map(({ name, label }) => (
          <a key={name} class="chip" href={addressOf(name)} aria-current={name === open || undefined}>
            {label}
          </a>
        ))}
      </div>
    </nav>
  );
}

function WayBack({ program }: { program: Program }) {
  const copy = setAsideFor(program);
  const area = useRef<HTMLDivElement>(null);
  // On a phone, the button that restored the example is far below.
  useEffect(() => area.current?.scrollIntoView({ block: "nearest" }), [program.kind]);
  if (!copy) return null;
  return (
    <div ref={area} class="snug">
      <Notice action={{ label: t("write.bringBack"), onClick: () => bringBack(copy) }}>
        {t("write.kept", { name: titleOf(copy.name) })}
      </Notice>
    </div>
  );
}

function DeleteCopy({ program: { name, example } }: { program: Program }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button look="quiet" icon="close" onClick={() => setAsking(true)}>
        {t("write.delete")}
      </Button>
      {asking && (
        <Confirm
          question={t("write.delete.ask", { name: titleOf(name) })}
          yes={t("write.delete.yes")}
          no={t("write.delete.no")}
          onYes={() => {
            deleteCopy(name);
            go(addressOf(example.name), { replace: true });
          }}
          onClose={() => setAsking(false)}
        >
          {t("write.delete.gone")}
        </Confirm>
      )}
    </>
  );
}
