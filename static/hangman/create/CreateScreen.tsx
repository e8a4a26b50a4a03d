import { MOST_PUZZLE_LIVES } from "#generated/limits.json";
import { LANGUAGES, languageName } from "../../lists/catalogue";
import { setParams } from "../../routes";
import { More } from "../../ui/More";
import { Segments, Select, Switch } from "../../ui/settings";
import { count } from "../../ui/text";
import { LivesSetting } from "../LivesSetting";
import { ClassSet } from "./ClassSet";
import { currentDraft, type Draft } from "./draft";
import { OneWord } from "./OneWord";

const SIZES = [
  { value: "one", label: "One word" },
  { value: "set", label: "Class set" },
];

export function CreateScreen() {
  const draft = currentDraft();
  const Editor = draft.isSet ? ClassSet : OneWord;
  return (
    <section class="stack">
      <h1>Make a puzzle</h1>
      <Segments
        label="How many words"
        value={draft.isSet ? "set" : "one"}
        options={SIZES}
        onChange={(size) => setParams({ set: size === "set" })}
      />
      <Editor draft={draft} options={<Options {...draft} />} />
    </section>
  );
}

function Options({ lives, lang, helped }: Draft) {
  return (
    <More summary={`${count(lives, "life", "lives")}, ${languageName(lang)}, hints ${helped ? "on" : "off"}`}>
      <LivesSetting lives={lives} most={MOST_PUZZLE_LIVES} />
      <Switch
        label="Hints and review"
        hint="With these off, players download almost nothing."
        value={helped}
        onChange={(on) => setParams({ unaided: !on })}
      />
      <Select label="Language" value={lang} options={LANGUAGES} onChange={(lang) => setParams({ lang })} />
    </More>
  );
}
