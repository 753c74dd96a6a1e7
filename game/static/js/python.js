// Gets Python's files, from the device or the network, and starts it: from a snapshot if there is one.
import { boot, coldAddress, wake } from "./boot.js";
import { address, damaged, failedToLoad, prefetch, receive, unreachable } from "./downloads.js";
import { keptFor } from "./kept.js";
import { lineIsFree } from "./line.js";
import { fail } from "./status.js";

const MILLISECONDS_BEFORE_SNAPSHOT = 1000;
const MILLISECONDS_OF_A_SHORT_WAIT = 1500;
const GIGABYTES_FOR_A_SECOND_PYTHON = 2;
const site = address(".");
const kept = keptFor(site);

const answerOf = (worker) => new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
const whenReady = new Promise((resolve) => addEventListener("parlor:ready", resolve));
const keeping = [];
let expectLongWait;

// A return visit is over too soon for anything else to be worth drawing meanwhile.
export const longWait = new Promise((resolve) => (expectLongWait = resolve));

// Keeping a file waits until the page is ready, which it would otherwise delay.
function openUnpacker(app, role, path, deliver) {
  const worker = new Worker(`${app}unpacker.js`);
  worker.onerror = () => failedToLoad(`${app}unpacker.js`, "javascript");
  answerOf(worker).then((made) => (made ? deliver(made) : damaged(path)));
  keeping.push(whenReady.then(() => (worker.postMessage({ site, role, version: path }), answerOf(worker))));
  return worker;
}

// `arrived` says, once it no longer needs the network, whether it was on the device. `bytes` settles when it can be used.
function unpacked({ app, packed }, role, turn) {
  const [path, size] = packed[role];
  let deliver;
  const bytes = new Promise((resolve) => (deliver = resolve));
  const arrived = kept.read(role, path).then(async (found) => {
    if (found) return deliver(found), true;
    expectLongWait();
    const worker = openUnpacker(app, role, path, deliver);
    await receive(path, size, turn, (chunk) => worker.postMessage(chunk));
    worker.postMessage(null);
  });
  return { arrived, bytes };
}

// It waits for the first screen, unless it is likely to be on the device.
// Chromium's synchronous requests bypass the service worker, so that one's copy must be in hand first.
function coldHalf(folder, wasKept) {
  const url = coldAddress(folder);
  const hasWorker = !!navigator.serviceWorker?.controller;
  const bytes = Promise.resolve(hasWorker || wasKept)
    .then((isHere) => isHere || whenReady.then(lineIsFree))
    .then(() => fetch(url, { priority: "low" }))
    .then(async (response) => (await response.blob()).arrayBuffer());
  const early = Promise.all([bytes, whenReady]).then(([whole]) => WebAssembly.compile(whole));
  return { early, inHand: hasWorker && bytes.catch(() => {}), onLost: () => fail(unreachable(url)) };
}

function makeSnapshot({ app, pyodide, packed, codeByGame }, version) {
  if (window !== top || navigator.deviceMemory < GIGABYTES_FOR_A_SECOND_PYTHON) return;
  const worker = new Worker(`${app}snapshot-maker.js`, { type: "module" });
  worker.onmessage = () => worker.terminate();
  const { userAgent, platform, maxTouchPoints } = navigator;
  const games = Object.keys(Object.assign({}, ...Object.values(codeByGame)));
  worker.postMessage({ site, folder: address(pyodide), packed, games, version, device: { userAgent, platform, maxTouchPoints } });
}

async function woken(folder, files, snapshot) {
  try {
    const pyodide = await wake(folder, files, snapshot);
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
  setTimeout(expectLongWait, MILLISECONDS_OF_A_SHORT_WAIT);
  const [folder, version] = [address(manifest.pyodide), `${manifest.pyodide} ${manifest.app}`];
  const wasm = unpacked(manifest, "wasm");
  const files = { hot: wasm.bytes.then((bytes) => WebAssembly.compile(bytes)), cold: coldHalf(folder, wasm.arrived) };
  for (const [path, size] of Object.entries(later)) prefetch(path, size, wasm.arrived);

  // A snapshot holds all that the two archives do.
  const snapshot = await kept.read("snapshot", version);
  const python = snapshot && (await woken(folder, files, snapshot));
  if (python) return python;
  files.stdlib = unpacked(manifest, "stdlib", styles).bytes;
  files.game = unpacked(manifest, "game", wasm.arrived).bytes;
  makeSnapshotLater(manifest, version);
  await styles;
  return boot(folder, files);
}

// Apart from `startPython`, so that the listener doesn't hold on to its files.
function makeSnapshotLater(manifest, version) {
  whenReady.then(() => Promise.all(keeping)).then(() => setTimeout(makeSnapshot, MILLISECONDS_BEFORE_SNAPSHOT, manifest, version));
}
