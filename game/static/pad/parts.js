// The few kinds of thing that a pad draws. Whatever it is sent becomes text, never markup.
export const part = (id) => document.getElementById(id);

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

export function write(id, text = "") {
  if (part(id).textContent !== text) part(id).textContent = text;
}

export function fill(id, children) {
  part(id).textContent = "";
  part(id).append(...children);
  part(id).style.setProperty("--cards", children.length || 1);
  part(id).hidden = !children.length;
}

// A press leaves the focus, and so a phone's keyboard, where it is.
export function button(label, className, onclick) {
  return Object.assign(element("button", className, label), { type: "button", onclick, onmousedown: (event) => event.preventDefault() });
}

export const face = (letter) => element("b", "", letter === " " ? "␣" : letter);

export function row([letters, label, kind, isRtl, fits = []]) {
  const cards = letters.map((letter, place) => {
    const card = element("span", "letter", face(letter));
    if (fits[place]) card.dataset.fit = fits[place];
    if (!letter) card.dataset.gap = "";
    return card;
  });
  const made = Object.assign(element("div", `spread ${kind}`, ...cards), { dir: isRtl ? "rtl" : "ltr", translate: false });
  made.setAttribute("role", "img");
  made.setAttribute("aria-label", label);
  made.style.setProperty("--cards", letters.length || 1);
  return made;
}

// A new element each time, or the same words twice would be spoken once.
export const announce = (text) => fill("announcer", [element("p", "", text)]);
