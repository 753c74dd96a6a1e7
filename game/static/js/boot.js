// Starts Pyodide from files that are in memory, or promised.
const supplied = new Map();
export const realFetch = self.fetch.bind(self);

// Pyodide and PyScript take their files only by fetching them.
self.fetch = (resource, options) => supplied.get(new URL(resource.url ?? resource, location.href).href)?.() ?? realFetch(resource, options);

export function supply(path, bytes, type = "application/octet-stream") {
  supplied.set(new URL(path, location.href).href, async () => new Response(await bytes, { headers: { "Content-Type": type } }));
}

export const forgetSupplies = () => supplied.clear();

export async function boot(folder, wasm, stdlib, options = {}) {
  supply(`${folder}pyodide.asm.wasm`, wasm, "application/wasm");
  supply(`${folder}python_stdlib.zip`, stdlib);
  const { loadPyodide } = await import(`${folder}pyodide.js`);
  const pyodide = await loadPyodide({ indexURL: folder, ...options });
  // PyScript writes its package there as source, and the standard library's archive has it compiled.
  pyodide.pyimport("sys").path.remove("");
  return pyodide;
}
