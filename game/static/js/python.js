// Gets Python's files, from the device or the network, and starts it: from a snapshot if there is one.
import { boot, forgetSupplies, supply } from "./boot.js";
import { address, damaged, expectFiles, failedToLoad, prefetch, receive, spare } from "./downloads.js";
import { keptFor } from "./kept.js";

const MILLISECONDS_BEFORE_SNAPSHOT = 1000;
const GIGABYTES_FOR_A_SECOND_PYTHON = 2;
const site = address(".");
const kept = keptFor(site);

// Reading, checking and unpacking all happen off the page's thread.
function openUnpacker(app, role, version) {
  const worker = new Worker(`${app}unpacker.js`);
  worker.onerror = () => failedToLoad(`${app}unpacker.js`, "javascript");
  worker.postMessage({ site, role, version });
  return worker;
}

const answerOf = (worker) => new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));

// `arrived` settles when it no longer needs the network, and `bytes` when it can be used.
function unpacked({ app, packed }, role, turn) {
  const [path, size] = packed[role];
  const worker = openUnpacker(app, role, path);
  let deliver;
  const bytes = new Promise((resolve) => (deliver = resolve));
  const arrived = answerOf(worker).then(async (found) => {
    if (found) return spare(size), deliver(found);
    answerOf(worker).then((made) => (made ? deliver(made) : damaged(path)));
    await turn;
    await receive(path, size, (chunk) => worker.postMessage(chunk));
    worker.postMessage(null);
  });
  return { arrived, bytes };
}

function makeSnapshot({ app, pyodide, packed }, version) {
  if (window !== top || navigator.deviceMemory < GIGABYTES_FOR_A_SECOND_PYTHON) return;
  const worker = new Worker(`${app}snapshot-maker.js`, { type: "module" });
  worker.onmessage = () => worker.terminate();
  worker.postMessage({ site, folder: address(pyodide), packed, version });
}

async function wake(start, snapshot) {
  try {
    const pyodide = await start({ _loadSnapshot: new Uint8Array(snapshot) });
    pyodide.runPython("from game.browser.snapshot import wake; wake()");
    document.documentElement.setAttribute("data-woken", "");
    // Whatever goes wrong later, "Try again" starts as usual.
    addEventListener("parlor:failed", () => kept.discard("snapshot"));
    return pyodide;
  } catch (error) {
    console.warn("Starting without the snapshot.", error);
    await kept.discard("snapshot");
  }
}

// The line goes first to `styles`, then to Python, and to `later` files while Python is starting.
export async function startPython(manifest, styles, later) {
  const { app, packed, settings } = manifest;
  const version = `${manifest.pyodide} ${app}`;
  expectFiles([...Object.values(packed), ...Object.entries({ ...settings, ...later })]);
  const wasm = unpacked(manifest, "wasm");
  const stdlib = unpacked(manifest, "stdlib", styles);
  supply(`${app}game.zip`, unpacked(manifest, "game", wasm.arrived).bytes);
  const keptSnapshot = answerOf(openUnpacker(app, "snapshot", version));
  for (const [path, size] of Object.entries(settings)) supply(path, prefetch(path, size, styles));
  for (const [path, size] of Object.entries(later)) prefetch(path, size, wasm.arrived);
  addEventListener("parlor:ready", forgetSupplies);

  const [snapshot, ...files] = await Promise.all([keptSnapshot, wasm.bytes, stdlib.bytes]);
  const start = (options) => boot(address(manifest.pyodide), ...files, options);
  const woken = snapshot && (await wake(start, snapshot));
  if (!woken) makeSnapshotLater(manifest, version);
  return woken || start();
}

// Apart from `startPython`, so that the listener doesn't hold on to its files.
function makeSnapshotLater(manifest, version) {
  addEventListener("parlor:ready", () => setTimeout(makeSnapshot, MILLISECONDS_BEFORE_SNAPSHOT, manifest, version));
}
