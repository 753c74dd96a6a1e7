// Moves a page that is behind the server to the newest release, at once and at most once.
import { takeOver } from "./offline.js";

const TRIED = "parlor-updated-from";
const marks = (page) => ["meta[name=version]", "meta[http-equiv=Content-Security-Policy]"].map((each) => page.querySelector(each)?.content);
let underWay;

const when = (target, name, done) => new Promise((resolve) => target.addEventListener(name, () => done() && resolve()));

async function workerHasUpdate(onFound) {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update().catch(() => {});
  const worker = registration.installing ?? registration.waiting;
  if (!worker) return false;
  onFound();
  if (worker.state === "installing") await when(worker, "statechange", () => worker.state !== "installing");
  if (worker.state === "redundant") return false;
  const settled = when(worker, "statechange", () => ["activated", "redundant"].includes(worker.state));
  return (await takeOver(worker)) && settled.then(() => worker.state === "activated");
}

// Over plain HTTP there is no worker, but a tab may have been open since before the release.
async function serverHasUpdate(onFound) {
  const response = await fetch(location.pathname, { cache: "reload", signal: AbortSignal.timeout(5000) });
  const [version] = marks(new DOMParser().parseFromString(await response.text(), "text/html"));
  if (!version || version === marks(document)[0]) return false;
  onFound();
  return true;
}

async function attempt(onFound) {
  const tried = sessionStorage.getItem(TRIED) ?? "";
  const mark = `${marks(document)}\n`;
  if (tried.includes(mark)) return false;
  if (!(await (navigator.serviceWorker?.controller ? workerHasUpdate : serverHasUpdate)(onFound))) return false;
  sessionStorage.setItem(TRIED, tried + mark);
  // Whoever asked hears the answer first.
  setTimeout(() => location.reload());
  return true;
}

// Resolves to whether the page is reloading.
export function updateAndReload(onFound = () => {}) {
  underWay ??= attempt(onFound)
    .catch(() => false)
    .then((reloading) => {
      if (!reloading) underWay = undefined;
      return reloading;
    });
  return underWay;
}
