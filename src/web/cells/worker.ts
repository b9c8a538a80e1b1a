/** Python, off the page's thread. It answers one request at a time. */

import { boot, type PythonFiles } from "../python/boot";
import type { Output } from "../work/format";

export type ToWorker = { root: string; files: PythonFiles; early?: true } | { request: object };
export type FromWorker =
  { output: Output } | { result: unknown; bytes: number } | { failed: string };

type Answer = (request: string, emit: (output: string) => void) => string;

const reply = (message: FromWorker) => postMessage(message);
let answer: Answer;
let memory: () => number;
let loading: Promise<void> | undefined;

async function load(root: string, files: PythonFiles): Promise<void> {
  const pyodide = await boot(root, files);
  answer = pyodide.pyimport("knn_slides.runner.live").answer;
  memory = () => (pyodide as unknown as { _module: { HEAP8: Int8Array } })._module.HEAP8.length;
}

addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
  try {
    let result = "null";
    if ("root" in data) {
      loading ??= load(data.root, data.files);
      // Nobody is listening yet. The page will ask again, and hear how it went.
      if (data.early) return void loading.catch(() => {});
      await loading;
    } else {
      result = answer(JSON.stringify(data.request), (output) =>
        reply({ output: JSON.parse(output) }),
      );
    }
    reply({ result: JSON.parse(result), bytes: memory() });
  } catch (error) {
    reply({ failed: error instanceof Error ? error.message : String(error) });
  }
});
