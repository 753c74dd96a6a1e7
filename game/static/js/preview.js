// While Python is on its way, a game's link shows that game's table and how to play.
const byId = (id) => document.getElementById(id);

// The page has the usual rules and the quick game's. It says so if the link's are neither.
function rulesFor(game, fields, { options, quick }) {
  const chosen = options.filter((name) => fields.has(name));
  const isQuick = chosen.length === Object.keys(quick).length && chosen.every((name) => fields.get(name) === quick[name]);
  const body = byId(`rules-${game}`).querySelector(".sheet-body").cloneNode(true);
  if (isQuick) body.replaceChildren(byId(`quick-rules-${game}`).content);
  else if (chosen.length) body.prepend(byId("other-rules").content);
  return body;
}

export function showPreview(fields, optionsByGame) {
  const game = fields.get("game");
  const preview = byId("table-preview");
  if (!Object.keys(optionsByGame).includes(game) || !preview?.hidden) return;
  const tile = byId(`tile-${game}`);
  preview.dataset.game = game;
  byId("table-preview-title").textContent = tile.querySelector("h2").textContent;
  byId("table-preview-cards").append(tile.querySelector(".showcase").cloneNode(true));
  byId("table-preview-rules").append(rulesFor(game, fields, optionsByGame[game]));
  preview.hidden = false;
  document.documentElement.setAttribute("data-previewing", "");
}
