import "./add.css";
import type { ComponentChildren } from "preact";
import { codePages, layouts } from "#generated/lists.json";
import { More } from "../../ui/More";
import { Select } from "../../ui/settings";
import type { ReadOptions } from "./draft";
import type { Summary } from "./reading";

type Labels = Record<string, string>;

const FIRST_LINE: Labels = { true: "a title or headings", false: "part of the list" };

interface Props {
  options: ReadOptions;
  fileName?: string;
  /** What Python chose. */
  found?: Pick<Summary, "columns" | "column" | "layout" | "encoding" | "sheet">;
  onCorrect: (change: Partial<ReadOptions>) => void;
  /** The screen's own controls. */
  children?: ComponentChildren;
}

/** Every way to overrule what was worked out. */
export function Corrections({ options, fileName, found: summary, onCorrect, children }: Props) {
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
      onChange={(value) => onCorrect({ [option]: option === "header" && value ? value === "true" : value })}
    />
  );
  return (
    <More summary="Change how it is read">
      <div class="corrections">
        {(columns.length > 1 || options.column) &&
          choice(
            "column",
            "Column",
            Object.fromEntries(columns.map((label, at) => [at + 1, `${at + 1}: ${label}`])),
            summary?.column,
          )}
        {children}
        {choice("layout", "Layout", layouts, summary?.layout)}
        {choice("header", "First line", FIRST_LINE)}
        {fileName &&
          !summary?.sheet &&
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
