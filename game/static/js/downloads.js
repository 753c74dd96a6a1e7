// Downloads the big files at once, and hands each to whoever asks for it later.
import { fail, progress } from "./status.js";

const DOWNLOAD_SHARE = 0.9;
const MILLISECONDS_BETWEEN_REPORTS = 200;
const address = (path) => new URL(path, location.href).href;
const realFetch = window.fetch.bind(window);
const unreachable = (name) => `The file ${name} could not be downloaded. Check your connection.`;
const refused = (name, status) => `The server answered ${status} for ${name}.`;

// Browsers don't say why a script or a style sheet failed, so the server is asked.
export async function failedToLoad(path, language) {
  const name = path.split("/").pop();
  const reword = fail(`The file ${name} could not be loaded.`);
  if (!reword) return;
  const response = await realFetch(path).catch(() => undefined);
  const type = response?.headers.get("Content-Type") ?? "no type";
  if (!response) reword(unreachable(name));
  else if (!response.ok) reword(refused(name, response.status));
  else if (!type.includes(language)) reword(`The server sends ${name} as ${type}, and browsers need text/${language}.`);
}

// `sizes` has each file's length. `packed` has, for a name that will be asked for, the file that
// holds it compressed: hosts don't compress archives, and an archive compresses itself poorly.
export function prefetch(sizes, packed) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size, 0);
  const responses = new Map();
  let received = 0;
  let nextReport = 0;

  async function count(response, name, size) {
    const reader = response.body.getReader();
    let length = 0;
    for (let chunk; !(chunk = await reader.read()).done; ) {
      length += chunk.value.length;
      received += chunk.value.length;
      // Redrawing for every chunk would slow the start that it reports.
      if (performance.now() < nextReport) continue;
      nextReport = performance.now() + MILLISECONDS_BETWEEN_REPORTS;
      progress((DOWNLOAD_SHARE * received) / total);
    }
    progress((DOWNLOAD_SHARE * received) / total);
    if (length !== size) fail(`The file ${name} arrived damaged.`);
  }

  async function download(path, size) {
    const name = path.split("/").pop();
    const lost = () => void fail(unreachable(name));
    const response = await realFetch(path).catch(lost);
    if (response && !response.ok) fail(refused(name, response.status));
    if (!response?.ok) return new Promise(() => {});
    count(response.clone(), name, size).catch(lost);
    // Some hosts don't know this type, and browsers won't compile the file without it.
    const mistyped = name.endsWith(".wasm") && response.headers.get("Content-Type") !== "application/wasm";
    return mistyped ? new Response(response.body, { headers: { "Content-Type": "application/wasm" } }) : response;
  }

  async function unpack(path) {
    const { body } = await responses.get(address(path));
    responses.delete(address(path));
    try {
      return new Response(await new Response(body.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer());
    } catch {
      fail(`The file ${path.split("/").pop()} arrived damaged.`);
      return new Promise(() => {});
    }
  }

  for (const [path, size] of Object.entries(sizes)) responses.set(address(path), download(path, size));
  for (const [name, path] of Object.entries(packed)) responses.set(address(name), unpack(path));
  window.fetch = (resource, options) => {
    const url = address(resource.url ?? resource);
    const response = responses.get(url);
    responses.delete(url);
    return response ?? realFetch(resource, options);
  };
}
