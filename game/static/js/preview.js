// While Python is on its way, a game's link shows that game's table and how to play.
const byId = (id) => document.getElementById(id);

// The page has the usual rules, and `known` the quick game's. It says so if the link's are neither.
function rulesFor(game, fields, known) {
  const body = byId(`rules-${game}`).querySelector(".sheet-body").cloneNode(true);
  if (!known) return body;
  const { options, quickOptions, quickRules } = known;
  const chosen = new Map(options.filter((name) => fields.has(name)).map((name) => [name, fields.get(name)]));
  const quick = Object.entries(quickOptions);
  if (fields.has("start-quick") || (chosen.size === quick.length && quick.every(([name, value]) => chosen.get(name) === value))) {
    body.innerHTML = quickRules;
  } else if (chosen.size) {
    body.prepend(byId("other-rules").content);
  }
  return body;
}

export async function showPreview(fields, previewsFile, due) {
  const [game, root] = [fields.get("game"), document.documentElement];
  const tile = byId(`tile-${game}`);
  if (!tile?.matches(".tile") || root.hasAttribute("data-previewing")) return;
  root.setAttribute("data-previewing", "");
  const fetched = fetch(previewsFile).then((response) => response.json());
  const [previews] = await Promise.all([fetched.catch(() => ({})), due]);
  const preview = byId("table-preview");
  if (!preview) return; // The real table came first.
  preview.dataset.game = game;
  byId("table-preview-title").textContent = tile.querySelector("h2").textContent;
  byId("table-preview-cards").append(tile.querySelector(".showcase").cloneNode(true));
  byId("table-preview-rules").append(rulesFor(game, fields, previews[game]));
  preview.hidden = false;
}
