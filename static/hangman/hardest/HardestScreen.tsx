import "./hardest.css";
import { listChoice, listTitle } from "../../lists/choice";
import type { Result } from "../../python/operations";
import { TaskStatus } from "../../python/TaskStatus";
import { useTask } from "../../python/useTask";
import { HOME, href } from "../../routes";
import { useAnnouncement } from "../../ui/announce";
import { More } from "../../ui/More";
import { Notice } from "../../ui/Notice";
import { count, percent } from "../../ui/text";
import { SolverOptions } from "../solver/SolverOptions";
import { solverSettings } from "../solver/settings";
import { Histogram } from "./Histogram";

/** As api/hardest.py gives them. */
type Survey = Result<"hardest.survey">;
type Report = Survey["overall"];
type Score = Report["hardest"][number];

export function HardestScreen() {
  const task = useTask("hardest.survey", { list: listChoice.value, ...solverSettings() });
  const survey = task.result ?? task.progress?.best;
  useAnnouncement(task.result && summary(task.result.overall));
  return (
    <div class="stack">
      <div class="stack tight">
        <h1>Hardest words</h1>
        <p class="muted">
          The solver plays every word in the list “{listTitle.value}”. Beside each word are its misses; tap it to watch
          the game.
        </p>
        <SolverOptions />
      </div>
      <TaskStatus task={task} doing="Playing every word" except={["stopped"]} />
      {task.state === "stopped" && <Notice action={{ label: "Go on", onClick: task.retry }}>Stopped.</Notice>}
      {survey && survey.lengths.length > 0 && (
        <>
          <section class="card stack" data-testid="report">
            <div>
              <h2>{task.result ? "The whole list" : "So far"}</h2>
              <p class="muted small">{summary(survey.overall)}</p>
            </div>
            <Scores title="Hardest" scores={survey.overall.hardest.slice(0, 12)} />
            <Spread report={survey.overall} />
          </section>
          {survey.lengths.map((report) => (
            <section key={report.length} class="stack tight of-length">
              <div>
                <h2>{count(report.length, "letter")}</h2>
                <p class="muted small">{summary(report)}</p>
              </div>
              <Scores scores={report.hardest.slice(0, 6)} />
              <More summary={`More on ${report.length}-letter words`}>
                <Scores title="Next hardest" scores={report.hardest.slice(6)} />
                <Spread report={report} />
              </More>
            </section>
          ))}
        </>
      )}
    </div>
  );
}

function summary({ games, lost, misses }: Report): string {
  return `${count(games, "word")}, ${percent(1 - lost / games)} won, ${(misses / games).toFixed(1)} misses a game`;
}

function Spread({ report }: { report: Report }) {
  return (
    <>
      <div class="stack tight">
        <h3>Words by their misses</h3>
        <Histogram games={report.histogram} lives={solverSettings().lives} />
      </div>
      <Scores title="Easiest" scores={report.easiest.slice(0, 8)} />
    </>
  );
}

function Scores({ title, scores }: { title?: string; scores: Score[] }) {
  if (scores.length === 0) return null;
  return (
    <div class="stack tight">
      {title && <h3>{title}</h3>}
      <ul class="plain row scores">
        {scores.map(({ word, misses }) => (
          <li key={word}>
            {/* The report's solver knows that each word is listed, so the replay must too, to be the same game. */}
            <a class="chip" href={href(HOME, { word, listed: true, ...solverSettings() })}>
              <b lang={listChoice.value.lang}>{word}</b>{" "}
              <span class="muted small">
                {misses}
                <span class="visually-hidden"> missed</span>
              </span>
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}
