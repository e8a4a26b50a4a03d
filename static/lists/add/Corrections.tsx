import { codePages, layouts } from "#generated/lists.json";
import { More } from "../../ui/More";
import { Select } from "../../ui/settings";
import { LANGUAGES } from "../catalogue";
import { correct, type Draft, type ReadOptions } from "./draft";
import type { Summary } from "./reading";

type Labels = Record<string, string>;

const FIRST_LINE: Labels = { true: "a title or headings", false: "part of the list" };

/** Every way to overrule what was worked out. */
export function Corrections({ current: { options, fileName }, summary }: { current: Draft; summary?: Summary }) {
  const encodings = ["utf-8", "utf-16", ...((codePages as Record<string, string[]>)[options.lang] ?? [])];
  const columns = summary?.columns ?? [];
  const choice = (
    option: Exclude<keyof ReadOptions, "lang" | "names">,
    label: string,
    labels: Labels,
    found?: string | number | null,
  ) => (
    <Choice
      label={label}
      labels={labels}
      value={options[option]?.toString()}
      found={found?.toString()}
      onChange={(value) => correct({ [option]: option === "header" && value ? value === "true" : value })}
    />
  );
  return (
    <More summary="Change how it is read">
      <div class="corrections">
        <Select label="Language" value={options.lang} options={LANGUAGES} onChange={(lang) => correct({ lang })} />
        {choice("layout", "Layout", layouts, summary?.layout)}
        {(columns.length > 1 || options.column) &&
          choice(
            "column",
            "Column",
            Object.fromEntries(columns.map((label, at) => [at + 1, `${at + 1}: ${label}`])),
            summary?.column,
          )}
        {choice("header", "First line", FIRST_LINE)}
        {fileName &&
          choice("encoding", "Encoding", Object.fromEntries(encodings.map((name) => [name, name])), summary?.encoding)}
      </div>
    </More>
  );
}

interface ChoiceProps {
  label: string;
  labels: Labels;
  /** Undefined leaves it to Python, whose choice is `found`. */
  value?: string;
  found?: string;
  onChange: (value: string | undefined) => void;
}

function Choice({ label, labels, value, found, onChange }: ChoiceProps) {
  const automatic = found && !value ? `Automatic (${labels[found] ?? found})` : "Automatic";
  const all = { ...labels, ...(value && { [value]: labels[value] ?? value }) };
  const options = [{ value: "", label: automatic }, ...Object.entries(all).map(([value, label]) => ({ value, label }))];
  return (
    <Select label={label} value={value ?? ""} options={options} onChange={(chosen) => onChange(chosen || undefined)} />
  );
}
