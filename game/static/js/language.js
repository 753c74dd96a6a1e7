// Each page is built once in each language, as index.html, index.he.html and so on.
// `lang=TAG` in a link chooses one, and the tab remembers it.
const KEY = "parlor-language";
const FIELD = /(^|&(?:amp;)?)lang=([\w-]*)/;
const { dataset, lang } = document.documentElement;

// Takes a page's name in any language.
export const pageIn = (tag, name) => `${name.split(".")[0] || "index"}${tag === "en" ? "" : `.${tag}`}.html`;

// Takes the field out of the link, so that nothing else has to know of it.
function takeAsked() {
  const link = location.hash.slice(1);
  const found = FIELD.exec(link);
  if (!found) return;
  const rest = link.replace(FIELD, "").replace(/^&(amp;)?/, "");
  history.replaceState(null, "", rest ? `#${rest}` : location.pathname + location.search);
  return found[2].toLowerCase() || "en";
}

// Returns whether the page is giving way to its copy in another language.
function choose() {
  let wanted = takeAsked() || (lang === "en" ? "" : lang.toLowerCase());
  try {
    if (wanted) sessionStorage.setItem(KEY, wanted);
    else wanted = sessionStorage.getItem(KEY);
  } catch {
    // With storage blocked, the page's own name still keeps its language.
  }
  const tag = dataset.languages?.split(" ").find((each) => each.toLowerCase() === wanted) ?? "en";
  if (tag !== lang) location.replace(`./${pageIn(tag, location.pathname.split("/").pop())}${location.hash}`);
  return tag !== lang;
}

export const isLeaving = choose();
// A link that is opened over this page changes only its hash.
addEventListener("popstate", (event) => choose() && event.stopImmediatePropagation());
