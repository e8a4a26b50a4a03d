import "./pangrams.css";
import { LISTS } from "../lists/paths";
import { href } from "../shell/routes";
import { Segments } from "../ui/settings";
import { Finder } from "./Finder";
import { Options } from "./Options";
import { currentMode, hasList, MODES, type Mode, setMode } from "./settings";
import { Workbench } from "./Workbench";

const MAIN_MODES: Mode[] = ["sentence", "shortest", "write"];

export function PangramScreen() {
  const mode = currentMode();
  const { label, about } = MODES[mode];
  return (
    <div class="stack pangrams">
      <h1 class="visually-hidden">Pangrams</h1>
      <div class="stack tight">
        <Segments
          label="Kind of pangram"
          value={mode}
          options={MAIN_MODES.map((value) => ({ value, label: MODES[value].label }))}
          onChange={setMode}
        />
        <p class="muted small center">
          {!MAIN_MODES.includes(mode) && <b>{label}. </b>}
          {about}
        </p>
      </div>
      {mode === "write" ? <Workbench /> : <Finder mode={mode} />}
      {!hasList() && (
        <a class="button" href={href(LISTS)}>
          Choose or add a word list
        </a>
      )}
      <Options mode={mode} />
    </div>
  );
}
