// What Python calls on, loaded beside it.
import { Idiomorph } from "idiomorph";
import { lazyRelay } from "./js/lazy-relay.js";
import { offline } from "./js/offline.js";
import { watchOverflow } from "./js/overflow.js";
import { admitsKey } from "./js/presses.js";
import { updateAndReload } from "./js/update.js";

// Most of a table is as it was. A field's value is no attribute, so equal markup proves nothing of it.
const FIELDS = "input, textarea, select";
const needsMorphing = (old, fresh) => !old.isEqualNode(fresh) || !!(old.matches?.(FIELDS) || old.querySelector?.(FIELDS));

// Only a field that is being typed in is spared: the option would freeze a focused button's text too.
function morph(element, html) {
  Idiomorph.morph(element, html, {
    ignoreActiveValue: !!document.activeElement?.matches("input, textarea"),
    callbacks: { beforeNodeMorphed: needsMorphing },
  });
  watchOverflow();
}

// Where this frame is among the frames of a post. Other sites' windows may be compared, not read.
function framePlace() {
  const places = [];
  for (let frame = window; frame !== top; frame = frame.parent) {
    let place = 0;
    while (place < frame.parent.length && frame.parent[place] !== frame) place++;
    places.push(place);
  }
  return places.join(".");
}

// Browsers list their voices only some time after they are first asked.
addEventListener("parlor:ready", () => window.speechSynthesis?.getVoices());

Object.assign(window.parlor, { morph, offline, admitsKey, frame: framePlace() });
Object.assign(window.parlor, { relay: lazyRelay(`${window.parlor.app}relay.js`, updateAndReload), updateAndReload });
