// What PyScript loads as Pyodide. The loader has started it already, from a snapshot if it could.
export { version } from "./pyodide.js";

export async function loadPyodide({ stdout, stderr }) {
  const pyodide = await window.parlor.python;
  pyodide.setStdout({ batched: stdout });
  pyodide.setStderr({ batched: stderr });
  return pyodide;
}
