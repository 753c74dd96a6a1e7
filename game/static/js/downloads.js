// Downloads what the start needs, counts it for the progress bar, and says what went wrong.
import { usingLine } from "./line.js";
import { msg } from "./messages.js";
import { downloaded, fail } from "./status.js";

const MILLISECONDS_BETWEEN_REPORTS = 200;
export const address = (path) => new URL(path, location.href).href;
const nameOf = (path) => path.split("/").pop();
export const unreachable = (path) => msg("The file {file} could not be downloaded. Check your connection.", { file: nameOf(path) });
const refused = (path, status) => msg("The server answered {status} for {file}.", { status, file: nameOf(path) });
export const damaged = (path) => fail(msg("The file {file} arrived damaged.", { file: nameOf(path) }));
const never = new Promise(() => {});
const early = new Map();
const whole = new Map();
let [received, total, nextReport] = [0, 0, 0];

// Browsers don't say why a script or a style sheet failed, so the server is asked.
export async function failedToLoad(path, kind) {
  const file = nameOf(path);
  const reword = fail(msg("The file {file} could not be loaded.", { file }));
  if (!reword) return;
  const response = await fetch(path).catch(() => undefined);
  const type = response?.headers.get("Content-Type") ?? msg("no type");
  if (!response) reword(unreachable(path));
  else if (!response.ok) reword(refused(path, response.status));
  else if (!type.includes(kind)) reword(msg("The server sends {file} as {type}, and browsers need {needed}.", { file, type, needed: `text/${kind}` }));
}

function count(bytes) {
  received += bytes;
  // Redrawing for every chunk would slow the start that it reports.
  if (bytes && performance.now() < nextReport) return;
  nextReport = performance.now() + MILLISECONDS_BETWEEN_REPORTS;
  downloaded(received, total);
}

async function read(path, size, take) {
  const response = await fetch(path);
  if (!response.ok) return fail(refused(path, response.status)), false;
  const reader = response.body.getReader();
  let length = 0;
  for (let chunk; !(chunk = await reader.read()).done; ) {
    length += chunk.value.length;
    count(chunk.value.length);
    take(chunk.value);
  }
  count(0);
  if (length !== size) damaged(path);
  return length === size;
}

// Waits for its turn, and hands over each chunk as it comes. After a failure, which it shows, it never settles.
export async function receive(path, size, turn, take) {
  total += size;
  await turn;
  const isWhole = await usingLine(read(path, size, take)).catch(() => void fail(unreachable(path)));
  if (!isWhole) await never;
}

// Downloads it when its turn comes, ahead of whoever will ask for it.
export function prefetch(path, size, turn) {
  const chunks = [];
  const bytes = receive(path, size, turn, (chunk) => chunks.push(chunk)).then(() => new Blob(chunks.splice(0)).arrayBuffer());
  early.set(path, bytes);
  bytes.then((buffer) => early.has(path) && whole.set(path, buffer));
  return bytes;
}

async function fetchWhole(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(refused(path, response.status));
  return response.arrayBuffer();
}

export function takeDownloaded(path) {
  const buffer = whole.get(path);
  if (whole.delete(path)) early.delete(path);
  return buffer;
}

// For Python, which shows a failure itself.
export function download(path) {
  const bytes = early.get(path) ?? usingLine(fetchWhole(path));
  early.delete(path);
  return bytes;
}
