// What Python calls on, loaded beside it.
import { planFlights } from "./js/flights.js";
import { lazyRelay } from "./js/lazy-relay.js";
import { morph } from "./js/morph.js";
import { offline } from "./js/offline.js";
import { checkOverflow } from "./js/overflow.js";
import { picture, printPicture } from "./js/picture.js";
import { admitsKey } from "./js/presses.js";
import { lazyScanner } from "./js/scanner.js";
import { updateAndReload } from "./js/update.js";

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

// As bytes, because Pyodide converts a string one character at a time.
const storedAsJson = () => new TextEncoder().encode(JSON.stringify(localStorage));

// Browsers list their voices only some time after they are first asked.
addEventListener("parlor:ready", () => window.speechSynthesis?.getVoices());

Object.assign(window.parlor, { morph, planFlights, checkOverflow, offline, admitsKey, camera: lazyScanner(`${window.parlor.app}scanner.js`), frame: framePlace() });
Object.assign(window.parlor, { relay: lazyRelay(`${window.parlor.app}relay.js`, updateAndReload), updateAndReload, picture, printPicture, storedAsJson });
