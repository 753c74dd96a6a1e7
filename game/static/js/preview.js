// While Python is on its way, a game's link shows that game's table and how to play.
const byId = (id) => document.getElementById(id);

export function showPreview(game) {
  const [tile, preview] = [byId(`tile-${game}`), byId("preview")];
  if (!tile || !preview?.hidden) return;
  preview.dataset.game = game;
  byId("preview-title").textContent = tile.querySelector("h2").textContent;
  byId("preview-cards").append(tile.querySelector(".showcase").cloneNode(true));
  byId("preview-rules").append(byId(`rules-${game}`).querySelector(".sheet-body").cloneNode(true));
  preview.hidden = false;
}
