// Under Node: calls one Python function with a string, and saves the string that it returns.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zstdDecompressSync } from "node:zlib";
import { job, requireCached } from "../build/job.ts";
import { split, start } from "./start.ts";

const readNow = (name: string) => new Uint8Array(readFileSync(join(job.runtime, name)));
const part = async (name: string) => split(new Uint8Array(zstdDecompressSync(readNow(name))));

try {
  const python = await start({
    load: requireCached("pyodide").loadPyodide,
    indexURL: job.runtime,
    numpy: part("start.bin"),
    pandas: part("pandas.bin"),
    course: Promise.resolve(new Uint8Array(readFileSync(job.course))),
    readNow,
  });
  const dot = job.function.lastIndexOf(".");
  const called = python.pyimport(job.function.slice(0, dot))[job.function.slice(dot + 1)];
  const result = await called(readFileSync(join(job.folder, "argument"), "utf8"));
  writeFileSync(join(job.folder, "result"), result);
  process.exit(0);
} catch (error) {
  // Left to Node, the report would quote Pyodide's source: a single line of a megabyte.
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
