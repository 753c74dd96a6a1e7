// Brings the page into line with a frame's markup. Most of a table is as it was, and parsing is the
// dear part, so each element with an id whose markup hasn't changed is first cut down to an empty tag.
import { Idiomorph } from "idiomorph";

// Text and attributes arrive escaped, so every "<" opens a tag.
const TAG = /<(\/?)([\w-]+)([^>]*)>/g;
const ID = / id="([^"]+)"/;
const VOID_TAGS = new Set("area base br col embed hr img input link meta source track wbr".split(" "));
// A field's value is no attribute, so equal markup proves nothing of it.
const FIELDS = "input, textarea, select";
const FIELD_TAG = /<(input|textarea|select)\b/;

let drawnFrom = new WeakMap();

// The elements that have ids, in the order in which they open.
function partsOf(html) {
  const parts = [];
  const open = [];
  for (const { 0: whole, 1: closes, 2: tag, 3: attributes, index } of html.matchAll(TAG)) {
    if (closes) {
      const part = open.pop();
      if (part) part.markup = html.slice(part.start, index + whole.length);
    } else if (!VOID_TAGS.has(tag) && !attributes.endsWith("/")) {
      const id = ID.exec(attributes)?.[1];
      const part = id && { id, tag, start: index, markup: "" };
      open.push(part);
      if (part) parts.push(part);
    }
  }
  const idsAreUnique = new Set(parts.map((part) => part.id)).size === parts.length;
  return idsAreUnique ? parts : [];
}

function withoutUnchanged(html, parts) {
  const kept = new Map();
  let short = "";
  let copied = 0;
  for (const { id, tag, start, markup } of parts) {
    const element = start >= copied && document.getElementById(id);
    if (!element || drawnFrom.get(element) !== markup || FIELD_TAG.test(markup)) continue;
    kept.set(id, element);
    short += `${html.slice(copied, start)}<${tag} id="${id}"></${tag}>`;
    copied = start + markup.length;
  }
  return { short: short + html.slice(copied), kept };
}

function fillFrom(element, emptied) {
  for (const { name, value } of element.attributes) emptied.setAttribute(name, value);
  emptied.append(...element.cloneNode(true).childNodes);
}

function needsMorphing(old, fresh, kept) {
  const unchanged = kept.get(fresh.id);
  if (unchanged === old) return false;
  // Where an element has moved, Idiomorph may rebuild it from another that has no id.
  if (unchanged) fillFrom(unchanged, fresh);
  return !old.isEqualNode(fresh) || !!(old.matches?.(FIELDS) || old.querySelector?.(FIELDS));
}

export function morph(element, html) {
  const parts = partsOf(html);
  const { short, kept } = withoutUnchanged(html, parts);
  const template = Object.assign(document.createElement("template"), { innerHTML: short });
  Idiomorph.morph(element, template.content.firstChild, {
    // Only a field that is being typed in is spared: the option would freeze a focused button's text too.
    ignoreActiveValue: !!document.activeElement?.matches("input, textarea"),
    callbacks: { beforeNodeMorphed: (old, fresh) => needsMorphing(old, fresh, kept) },
  });
  drawnFrom = new WeakMap();
  for (const { id, markup } of parts) {
    const drawn = document.getElementById(id);
    if (drawn) drawnFrom.set(drawn, markup);
  }
}
