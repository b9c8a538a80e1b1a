/** A Python `Widget` as it arrives in the page, and the figure that it stands for. */
import definitions from "widgets:all";
import type { Control } from "./controls";
import type { State, Value } from "./definition";
import type { WidgetValue } from "./schema";

export type Loaded = ReturnType<typeof load>;

function rows(columns: WidgetValue["tables"][string]) {
  const entries = Object.entries(columns);
  return (entries[0]?.[1] ?? []).map((_, row) =>
    Object.fromEntries(entries.map(([name, column]) => [name, column[row]])),
  );
}

/** The widget's figure, with every default filled in. */
export function load(value: WidgetValue) {
  if (!Object.hasOwn(definitions, value.name)) {
    throw new Error(
      `There is no such widget. Choose from: ${Object.keys(definitions).join(", ")}.`,
    );
  }
  const tables = Object.fromEntries(
    Object.entries(value.tables).map(([name, columns]) => [name, rows(columns)]),
  );
  const figure = definitions[value.name]({ ...value.settings, ...tables } as never);
  const controls: [string, Control<Value>][] = Object.entries(figure.controls ?? {});

  /** The state after a change. A value that its control does not offer is ignored. */
  const changed = (state: State, change: Partial<State> = {}): State =>
    Object.fromEntries(
      controls.map(([key, { values }]) => [
        key,
        values.find((each) => each === change[key]) ?? state[key],
      ]),
    );

  const stepped = controls
    .filter(([, control]) => control.kind === "stepper")
    .flatMap(([key, { values }]) => values.map((step) => ({ [key]: step })));
  const steps = figure.steps ?? (stepped.length ? stepped : [{}]);
  const defaults = Object.fromEntries(controls.map(([key, control]) => [key, control.initial]));
  const initial = changed(defaults, steps[0]);
  const pages = (figure.print ?? steps.map((step) => [step])).map((page) =>
    page.map((state) => changed(initial, state)),
  );
  const shown = controls.filter(([, control]) => control.kind !== "hidden");
  const note = typeof value.settings.note === "string" ? value.settings.note : "";
  return { figure, tables, controls, shown, changed, steps, initial, pages, note };
}

export function matches(state: State, part: Partial<State>): boolean {
  return Object.entries(part).every(([key, value]) => state[key] === value);
}
