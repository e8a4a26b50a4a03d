import { useState } from "preact/hooks";
import { setParams, textParam } from "../routes";
import { Button } from "../ui/Button";
import { Form } from "../ui/Form";
import { Icon } from "../ui/Icon";
import { More } from "../ui/More";
import { Stepper, Switch } from "../ui/settings";
import { TextField } from "../ui/TextField";
import {
  ALL_MODES,
  currentLimits,
  LONGEST_MINIMUM,
  MAIN_MODES,
  MODES,
  type Mode,
  type Ruling,
  rule,
  setAbecedarian,
  setMode,
  showResult,
} from "./settings";

export function Options({ mode }: { mode: Mode }) {
  const { abecedarian, min_length } = currentLimits();
  const finding = mode !== "write";
  return (
    <More summary="More">
      <OtherKinds mode={mode} />
      {finding && (
        <WordsField label="Words to include" action="Include" ruling="include" example="A name, such as Liz" />
      )}
      <WordsField label="Words to leave out" action="Leave out" ruling="exclude" />
      <div>
        <Stepper
          label="Minimum word length"
          value={min_length}
          least={1}
          most={LONGEST_MINIMUM}
          onChange={(min) => setParams({ min: min > 1 && min })}
        />
        <Switch
          label="Abecedarian words only"
          hint="Their letters are in alphabetical order."
          value={abecedarian}
          onChange={(on) => {
            setAbecedarian(on);
            showResult();
          }}
        />
      </div>
      {finding && <SeedField />}
    </More>
  );
}

function OtherKinds({ mode }: { mode: Mode }) {
  const choose = (kind: Mode) => {
    setMode(kind);
    showResult();
  };
  return (
    <fieldset class="row" aria-label="Other kinds of pangram">
      {ALL_MODES.filter((kind) => !MAIN_MODES.includes(kind)).map((kind) => (
        <button key={kind} type="button" class="chip" aria-pressed={kind === mode} onClick={() => choose(kind)}>
          {MODES[kind].label}
        </button>
      ))}
    </fieldset>
  );
}

function WordsField(props: { label: string; action: string; ruling: Ruling; example?: string }) {
  const [typed, setTyped] = useState("");
  const submit = () => {
    const words = typed.split(/[\s,]+/).filter(Boolean);
    if (!words.length) return;
    rule(words, props.ruling);
    setTyped("");
    showResult();
  };
  return (
    <Form onSubmit={submit}>
      <TextField label={props.label} value={typed} onInput={setTyped} placeholder={props.example}>
        <Button submit>{props.action}</Button>
      </TextField>
    </Form>
  );
}

function SeedField() {
  const seed = textParam("seed");
  return (
    <TextField
      label="Seed"
      value={seed}
      onInput={(typed) => setParams({ seed: typed.trim() }, { replace: true })}
      hint="The same seed gives the same pangram."
      error={/^\d{0,9}$/.test(seed) ? undefined : "The seed must be a whole number of at most 9 digits."}
    />
  );
}

/** The limits in force, so that none is hidden in “More”. A tap lifts one. */
export function Rulings({ withIncluded = true }) {
  const { abecedarian, min_length, include, exclude } = currentLimits();
  const rulings = [
    ...(withIncluded ? include : []).map((word) => ({ text: `with ${word}`, lift: () => rule([word]) })),
    ...exclude.map((word) => ({ text: `without ${word}`, lift: () => rule([word]) })),
    ...(min_length > 1 ? [{ text: `${min_length}+ letters a word`, lift: () => setParams({ min: false }) }] : []),
    ...(abecedarian ? [{ text: "abecedarian", lift: () => setAbecedarian(false) }] : []),
  ];
  if (!rulings.length) return null;
  return (
    <div class="row center" data-testid="limits">
      {rulings.map(({ text, lift }) => (
        <button key={text} type="button" class="chip" aria-label={`Remove the limit: ${text}`} onClick={lift}>
          {text}
          <Icon name="close" />
        </button>
      ))}
    </div>
  );
}
