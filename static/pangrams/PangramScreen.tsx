import "./pangrams.css";
import { hasList } from "../lists/choice";
import { NoList } from "../lists/NoList";
import { Segments } from "../ui/settings";
import { Finder } from "./Finder";
import { Options } from "./Options";
import { currentMode, MAIN_MODES, MODES, setMode } from "./settings";
import { Workbench } from "./Workbench";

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
      {mode === "write" ? <Workbench /> : hasList.value ? <Finder mode={mode} /> : <NoList />}
      <Options mode={mode} />
    </div>
  );
}
