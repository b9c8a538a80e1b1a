/** A Python `Widget` as JSON, in a page and in saved work. */
import * as v from "valibot";

const cell = v.nullable(v.union([v.string(), v.number(), v.boolean()]));
export const widgetSchema = v.object({
  name: v.string(),
  tables: v.record(v.string(), v.record(v.string(), v.array(cell))),
  settings: v.record(v.string(), v.unknown()),
});
export type WidgetValue = v.InferOutput<typeof widgetSchema>;
