// Starts Pyodide from files that are in memory, or promised.
import { instantiateHot } from "./cold.js";

const supplied = new Map();
export const realFetch = self.fetch.bind(self);

// Pyodide and PyScript take their files only by fetching them.
self.fetch = (resource, options) => supplied.get(new URL(resource.url ?? resource, location.href).href)?.() ?? realFetch(resource, options);

export function supply(path, bytes) {
  supplied.set(new URL(path, location.href).href, async () => new Response(await bytes));
}

export const forgetSupplies = () => supplied.clear();

export const coldAddress = (folder) => `${folder}cold.wasm`;

export async function boot(folder, { hot, cold, stdlib }, options = {}) {
  // Pyodide has no setting for a module that is compiled already, or for further imports.
  supply(`${folder}pyodide.asm.wasm`, null);
  WebAssembly.instantiateStreaming = async (_, imports) => instantiateHot(await hot, imports, { url: coldAddress(folder), ...cold });
  supply(`${folder}python_stdlib.zip`, stdlib);
  const { loadPyodide } = await import(`${folder}pyodide.js`);
  return loadPyodide({ indexURL: folder, ...options });
}
