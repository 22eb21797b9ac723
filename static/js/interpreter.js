// Pyodide, as PyScript expects to find it, but fed from the downloads that boot has begun.

import { loadPyodide as startPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

export { version } from "pyodide";

const { downloads } = window.thunderpig;
let started;

// Pyodide has no option for files that are already here, so the bundler points its two ways of
// loading them at these. See bundle.mjs.
window.thunderpig.feed = {
  fetch: async (url) => new Response(url.pathname.endsWith(".zip") ? await downloads.stdlib : ""),
  async instantiate(_response, imports) {
    const module = await downloads.python;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  },
};

async function start() {
  const pyodide = await startPyodide({
    createPyodideModule,
    indexURL: "./",
    lockFileContents: { info, packages: {} },
  });
  pyodide.FS.writeFile("/app.zip", await downloads.app, { canOwn: true });
  pyodide.pyimport("sys").path.insert(0, "/app.zip");
  window.thunderpig.python = pyodide; // for later libraries, the console, and tests
  return pyodide;
}

export function loadPyodide() {
  started ??= start();
  return started;
}
