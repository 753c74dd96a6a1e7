// A worker that starts a Python of its own, imports our code and keeps its memory for the next visit.
// It is told only of the files and the device, and a worker has no localStorage: no player's data can get in.
import { asBytes, boot } from "./js/boot.js";
import { keptFor } from "./js/kept.js";

async function make({ site, folder, packed, games, version, device }) {
  // Pyodide avoids wasm-gc on iPhones and iPads, where iOS 18 crashes on it. It tells an iPad from a Mac
  // by its touch points, which a worker lacks, and a snapshot wakes only where the same choice is made.
  for (const [name, value] of Object.entries(device)) Object.defineProperty(navigator, name, { value });
  const kept = keptFor(site);
  const [wasm, stdlib, game] = await Promise.all(["wasm", "stdlib", "game"].map((role) => kept.read(role, packed[role][0])));
  if (!(wasm && stdlib && game)) return;
  const pyodide = await boot(folder, { hot: WebAssembly.compile(wasm), stdlib, game }, { _makeSnapshot: true });
  for (const path of games) {
    const bytes = await (await fetch(site + path)).arrayBuffer();
    if (!pyodide.pyimport("game.browser.archives").add(/([\w-]+)\.bin$/.exec(path)[1], asBytes(pyodide, bytes))) return;
  }
  pyodide.pyimport("game.browser.snapshot").prepare();
  const memory = pyodide.makeMemorySnapshot();
  // Memory begins as zeros, so those at its end needn't be kept. Pyodide reads it in words.
  const used = 4 * (new Int32Array(memory.buffer).findLastIndex(Boolean) + 1);
  await kept.write("snapshot", version, memory.buffer.slice(0, used));
}

self.onmessage = ({ data }) => make(data).catch(console.warn).then(() => postMessage("done"));
