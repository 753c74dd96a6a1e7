// Starts Pyodide from files that are in memory, or promised: afresh, or from a snapshot.
import { info } from "pyodide/pyodide-lock.json";
import { instantiateHot, restoreCold } from "./cold.js";

export const coldAddress = (folder) => `${folder}cold.wasm`;

async function load(folder, { hot, cold, stdlib }, options) {
  // Pyodide takes its files only by fetching them, and has no setting for a compiled module or further imports.
  const files = { [`${folder}pyodide.asm.wasm`]: null, [`${folder}python_stdlib.zip`]: stdlib };
  const realFetch = fetch;
  self.fetch = async (url, ...rest) => (url in files ? new Response(await files[url]) : realFetch(url, ...rest));
  WebAssembly.instantiateStreaming = async (_, imports) => instantiateHot(await hot, imports, { url: coldAddress(folder), ...cold });
  const { loadPyodide } = await import(`${folder}pyodide.js`);
  return loadPyodide({ indexURL: folder, lockFileContents: { info, packages: {} }, ...options }).finally(() => (self.fetch = realFetch));
}

// Python takes bytes as a view of them.
export const asBytes = (pyodide, buffer) => pyodide.toPy(new Uint8Array(buffer));

export async function boot(folder, files, options) {
  const pyodide = await load(folder, files, options);
  pyodide.pyimport("game.browser.importer").add(asBytes(pyodide, await files.game));
  return pyodide;
}

export async function wake(folder, files, snapshot) {
  const pyodide = await load(folder, files, { _loadSnapshot: snapshot });
  restoreCold();
  pyodide.pyimport("game.browser.snapshot").wake();
  return pyodide;
}
