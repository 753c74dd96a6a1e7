// Runs bytecode.py in Pyodide, so that the bytecode matches the page's Python:
// node bytecode.mjs SOURCES_ZIP ARCHIVE_FOLDER
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
import pyscript from "../../node_modules/@pyscript/core/src/stdlib/pyscript.js";

const [sources, folder] = process.argv.slice(2);
// Tracebacks keep their line numbers, but not their columns.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });

pyodide.FS.writeFile("/sources.zip", readFileSync(sources));
pyodide.FS.writeFile("/pyscript.json", JSON.stringify(pyscript.pyscript));
// With no __init__.py, so that none of the games' own imports is counted.
pyodide.FS.mkdirTree("game/sitebuild");
for (const name of ["bytecode.py", "slimming.py"]) {
  pyodide.FS.writeFile(`game/sitebuild/${name}`, readFileSync(new URL(name, import.meta.url)));
}
try {
  pyodide.runPython("from game.sitebuild.bytecode import main; main()");
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
for (const name of pyodide.FS.readdir("/archives").filter((each) => !each.startsWith("."))) {
  writeFileSync(`${folder}/${name}`, pyodide.FS.readFile(`/archives/${name}`));
}
