// Runs precompile.py in the Pyodide that the page will use, since bytecode suits only one Python.
// node precompile.mjs SOURCE OUTPUT STDLIB, from the project's root.

import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const [source, output, stdlib] = process.argv.slice(2);
// Without debug ranges, a traceback has lines but no columns, and the bytecode is smaller.
const env = { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ env });
pyodide.mountNodeFS("/here", fileURLToPath(new URL(".", import.meta.url)));
pyodide.mountNodeFS("/source", source);
pyodide.mountNodeFS("/output", output);
pyodide.mountNodeFS("/stdlib", stdlib);
try {
  pyodide.runPython("import sys; sys.argv[1:] = sys.modules");
  pyodide.runPython(pyodide.FS.readFile("/here/precompile.py", { encoding: "utf8" }));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
