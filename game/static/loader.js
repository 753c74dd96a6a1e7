// Gets Python onto the page, and holds it back in a blog's frame until the reader asks.
import { dressPage } from "./js/brand.js";
import { address, download, failedToLoad, takeDownloaded } from "./js/downloads.js";
import { chosenLanguage, followLanguage, isLeaving, pageIn, withAskedLanguage } from "./js/language.js";
import { languagesOffered } from "./js/language-menu.js";
import { msg } from "./js/messages.js";
import { showPreview } from "./js/preview.js";
import { longWait, startPython } from "./js/python.js";
import { fail, isLoading, ready, showProgress } from "./js/status.js";
import { whyUnsupported } from "./js/support.js";

const manifest = JSON.parse(document.getElementById("manifest").textContent);
const root = document.documentElement;
let styles;

// A game's own page, which link previews can tell apart, opens that game.
if (!isLeaving && !location.hash && root.dataset.link) history.replaceState(null, "", `#${root.dataset.link}`);
const fields = new URLSearchParams(location.hash.slice(1));

function addLink(rel, href) {
  return new Promise((onload) => {
    const onerror = () => failedToLoad(href, rel === "stylesheet" ? "css" : "javascript");
    document.head.append(Object.assign(document.createElement("link"), { rel, href, onload, onerror }));
  });
}

function wordFiles() {
  const usual = !manifest.wordOptions.some((name) => fields.has(name));
  return (usual && manifest.wordsByGame[fields.get("game")]) || {};
}

async function start() {
  const problem = whyUnsupported();
  if (problem) return fail(problem, false);
  showProgress();
  styles = addLink("stylesheet", manifest.styles);
  const code = fields.has("practice") ? manifest.practiceCode : manifest.codeByGame[fields.get("game") ?? fields.get("puzzle")];
  window.parlor.python = startPython(manifest, styles, { ...manifest.messages, ...code, ...wordFiles() });
  showPreview(fields, manifest.previews, Promise.all([styles, longWait]));
  await styles;
  // Or a return visit would draw its table in other fonts first.
  for (const font of ["700 1em Fraunces", "700 1em Nunito"]) document.fonts.load(font).catch(() => {});
  for (const href of manifest.modules) addLink("modulepreload", href);
  await import(address(manifest.runtime));
  for (const path of Object.keys(manifest.messages)) window.parlor.messages = await download(path);
  await import(address(manifest.pyscript));
}

const failWhileLoading = (error) => isLoading() && fail(msg("Python could not start ({error}).", { error: String(error?.message ?? error) }));
const failToStart = (error) => fail(msg("The games could not start ({error}).", { error }));
window.parlor = { earlyTap: "", messages: false, ready, fail, failToStart, dressPage, download, takeDownloaded, words: manifest.words, app: manifest.app };
Object.assign(window.parlor, { chosenLanguage, followLanguage, withAskedLanguage, languagesOffered });

document.addEventListener("click", ({ target }) => {
  const page = target.closest("a[href$='.html']:not([href*='/'])");
  page?.setAttribute("href", pageIn(root.lang, page.getAttribute("href")));
  const dialog = target.closest("[data-dialog]")?.dataset.dialog;
  if (dialog) document.getElementById(dialog).showModal();
  if (target.matches("dialog, dialog [data-close], dialog [data-close] *")) target.closest("dialog").close();
  const action = target.closest("[data-action]")?.dataset.action;
  if (!action || !isLoading()) return;
  window.parlor.earlyTap = action;
  const [verb, what] = action.split(" ");
  const link = { start: what, "start-quick": `game=${what}&start-quick` }[verb];
  if (link) showPreview(new URLSearchParams(link), manifest.previews, styles);
  showProgress();
});
addEventListener("py:progress", ({ detail }) => detail === "Loaded interpreter" && showProgress(0.96));
addEventListener("unhandledrejection", ({ reason }) => failWhileLoading(reason));

const begin = () => start().catch(failWhileLoading);
const waitsForTap = window !== top && fields.get("embed") === "1" && !fields.has("practice") && !fields.has("play") && !whyUnsupported();

function show() {
  dressPage();
  addEventListener("hashchange", dressPage);
  root.removeAttribute("data-undecided");
  if (!waitsForTap) return begin();
  if (fields.has("puzzle")) return location.replace(`./${pageIn(root.lang, "puzzle")}${location.hash}`);
  (document.getElementById(`tile-${fields.get("game")}`) ?? document.querySelector(".tile")).classList.add("chosen");
  root.setAttribute("data-poster", "");
  document.addEventListener("click", begin, { once: true });
}

if (!isLeaving) show();
