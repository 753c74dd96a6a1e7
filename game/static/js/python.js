// Gets Python's files, from the device or the network, and starts it: from a snapshot if there is one.
import { boot, coldAddress, forgetSupplies, realFetch, supply } from "./boot.js";
import { address, damaged, expectFiles, failedToLoad, prefetch, receive, spare, unreachable } from "./downloads.js";
import { keptFor } from "./kept.js";
import { lineIsFree } from "./line.js";
import { fail } from "./status.js";

const MILLISECONDS_BEFORE_SNAPSHOT = 1000;
const MILLISECONDS_OF_A_SHORT_WAIT = 1500;
const GIGABYTES_FOR_A_SECOND_PYTHON = 2;
const site = address(".");
export const kept = keptFor(site);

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
    if (found) return spare(size), deliver(found), true;
    expectLongWait();
    await turn;
    const worker = openUnpacker(app, role, path, deliver);
    await receive(path, size, (chunk) => worker.postMessage(chunk));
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
    .then(() => realFetch(url, { priority: "low" }))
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
  setTimeout(expectLongWait, MILLISECONDS_OF_A_SHORT_WAIT);
  const version = `${manifest.pyodide} ${app}`;
  expectFiles([...Object.values(packed), ...Object.entries({ ...settings, ...later })]);
  const wasm = unpacked(manifest, "wasm");
  const folder = address(manifest.pyodide);
  const hot = wasm.bytes.then((bytes) => WebAssembly.compile(bytes));
  const cold = coldHalf(folder, wasm.arrived);
  const stdlib = unpacked(manifest, "stdlib", styles);
  supply(`${app}game.zip`, unpacked(manifest, "game", wasm.arrived).bytes);
  const keptSnapshot = kept.read("snapshot", version);
  for (const [path, size] of Object.entries(settings)) supply(path, prefetch(path, size, styles));
  for (const [path, size] of Object.entries(later)) prefetch(path, size, wasm.arrived);
  whenReady.then(forgetSupplies);

  // Pyodide's own script gets going while its files are still being unpacked.
  const [snapshot] = await Promise.all([keptSnapshot, styles]);
  const start = (options) => boot(folder, { hot, cold, stdlib: stdlib.bytes }, options);
  const woken = snapshot && (await wake(start, snapshot));
  if (!woken) makeSnapshotLater(manifest, version);
  return woken || start();
}

// Apart from `startPython`, so that the listener doesn't hold on to its files.
function makeSnapshotLater(manifest, version) {
  whenReady.then(() => Promise.all(keeping)).then(() => setTimeout(makeSnapshot, MILLISECONDS_BEFORE_SNAPSHOT, manifest, version));
}
