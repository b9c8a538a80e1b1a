/** The files that a student has added. */

import { entries } from "./storage";

export const pathOf = (name: string) => `uploads/${name}`;

/** The newest of each file that the student has added, in any deck. */
export function uploads(): { path: string; bytes: string }[] {
  const files = [...entries.values()].filter((entry) => entry.kind === "file");
  files.sort((a, b) => a.time - b.time);
  const latest = new Map(files.map(({ value }) => [pathOf(value.name), value.bytes]));
  return [...latest].map(([path, bytes]) => ({ path, bytes }));
}
