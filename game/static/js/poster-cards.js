// A card of a position's link, in the markup that the tables' styles know.
import { msg } from "./messages.js";

const OTHER_END = { r: "b", b: "r", g: "k", k: "g" };
const LABELS = {
  r: (letter) => msg("red {letter}", { letter }),
  b: (letter) => msg("blue {letter}", { letter }),
  g: (letter) => msg("green {letter}", { letter }),
  k: (letter) => msg("black {letter}", { letter }),
};

function element(tag, className, data, ...content) {
  const made = Object.assign(document.createElement(tag), { className });
  Object.assign(made.dataset, data);
  made.append(...content);
  return made;
}

function named(label, className, ...content) {
  const made = element("span", `card ${className}`, {}, ...content);
  made.setAttribute("role", "img");
  made.setAttribute("aria-label", label);
  return made;
}

const face = (text) => element("b", "", { face: text }, text);
const end = (place, colour, letter) => element("span", place, { colour }, element("b", "", {}, letter));

export function card(name, alphabets) {
  const numbers = /^(\d)[/-](\d)$/.exec(name);
  if (numbers) return named(name, numbers[1] === numbers[2] ? "double" : "pair", face(numbers[1]), face(numbers[2]));
  const [, wild, hue, shown] = /^(w\d=?)?(?:([rbgk])(.))?$/i.exec(name) ?? [];
  if (!shown) return wild ? named(msg("wild"), "letter-card wild") : named(name, "lone", face(name.slice(0, 1).toUpperCase()));
  const [colour, letter] = [hue.toLowerCase(), shown.toUpperCase()];
  const letters = alphabets.find((each) => each.includes(letter)) ?? "";
  const partner = letters[letters.length - 1 - letters.indexOf(letter)] ?? "";
  const ends = [end("upper", colour, letter), wild ? "" : end("lower", OTHER_END[colour], partner)];
  return named(LABELS[colour](letter), `letter-card${wild ? " wild" : ""}`, ...ends);
}
