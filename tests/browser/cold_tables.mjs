// Prints what each Python expression gives on the hot half with no cold tables in its memory, and
// then on the whole: node cold_tables.mjs FOLDER, with the tables and expressions on standard input.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const folder = process.argv[2];
const { tables, readers, others } = JSON.parse(readFileSync(0));
const [hot, cold] = ["hot", "cold"].map((half) => new WebAssembly.Module(readFileSync(`${folder}/${half}.wasm`)));
let primary;
const addCold = () => new WebAssembly.Instance(cold, { primary });
const dropTables = () => tables.forEach(([start, end]) => new Uint8Array(primary.memory.buffer).fill(0, start, end));
const placeholder = new Proxy({}, { get: (_, slot) => (...values) => (addCold(), primary.__indirect_function_table.get(+slot)(...values)) });

const { instantiate } = WebAssembly;
let placeholders;
WebAssembly.instantiate = async (bytes, imports) => {
  if (!imports?.wasi_snapshot_preview1) return instantiate(bytes, imports);
  const instance = await instantiate(hot, { ...imports, placeholder });
  primary = instance.exports;
  placeholders = WebAssembly.Module.imports(hot).filter(({ module }) => module === "placeholder").map(({ name }) => [+name, primary.__indirect_function_table.get(+name)]);
  return { instance, module: hot };
};
const python = await loadPyodide({ createPyodideModule: (await import(`${folder}/script.mjs`)).default });
python.runPython("import importlib, unicodedata as u");

function withNoColdHalf(code) {
  for (const [slot, each] of placeholders) primary.__indirect_function_table.set(slot, each);
  dropTables();
  return python.runPython(code);
}

function withNoTables(code) {
  addCold();
  dropTables();
  return python.runPython(code);
}

const whole = (code) => (addCold(), python.runPython(code));
console.log(JSON.stringify([...readers.map((code) => [withNoColdHalf(code), whole(code)]), ...others.map((code) => [withNoTables(code), whole(code)])]));
