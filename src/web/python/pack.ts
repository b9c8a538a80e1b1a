// Under Node: installs the wheels in stock Pyodide, and runs runtime/pack.py there.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { constants, zstdCompressSync } from "node:zlib";
import type { PyodideInterface } from "pyodide";
import { job, requireCached } from "../build/job.ts";

// Bytecode is smaller without column numbers, and a traceback needs only the line.
const env = { PYTHONNODEBUGRANGES: "1", PYTHONHASHSEED: "0" };
const python: PyodideInterface = await requireCached("pyodide").loadPyodide({ env });
python.runPython("import sys; at_boot = list(sys.modules); sys.dont_write_bytecode = True");
for (const wheel of job.wheels) {
  const extractDir = "/lib/python3.12/site-packages";
  python.unpackArchive(new Uint8Array(readFileSync(wheel)), "zip", { extractDir });
}
python.mountNodeFS("/scripts", job.scripts);
python.mountNodeFS("/output", job.output);
python.runPython(`
import pathlib
sys.path.append("/scripts")
import pack
pack.pack(at_boot, pathlib.Path("/output"))
`);

// The extensions repeat much of each other, too far apart for gzip to notice.
const params = { [constants.ZSTD_c_compressionLevel]: 19, [constants.ZSTD_c_checksumFlag]: 1 };
for (const name of readdirSync(job.output).filter((file) => file.endsWith(".bin"))) {
  const part = readFileSync(join(job.output, name));
  const options = { params, pledgedSrcSize: part.length };
  writeFileSync(join(job.output, name), zstdCompressSync(part, options));
}
