// Moves cards from where they were to where a frame has put them.
const TIMING = { duration: 380, easing: "cubic-bezier(.2, .8, .3, 1)", fill: "backwards" };
const calm = matchMedia("(prefers-reduced-motion: reduce)");

const boxOf = (id) => document.getElementById(id)?.getBoundingClientRect();

function fly({ target, delay, from, to }) {
  if (!from || !to?.height) return;
  const right = from.x + from.width / 2 - to.x - to.width / 2;
  const down = from.y + from.height / 2 - to.y - to.height / 2;
  if (Math.abs(right) + Math.abs(down) < 1) return;
  const transform = `translate(${right}px, ${down}px) scale(${from.height / to.height})`;
  const keyframes = [{ transform, zIndex: 9 }, { transform: "none", zIndex: 9 }];
  document.getElementById(target).animate(keyframes, { ...TIMING, delay: delay * 1000 });
}

// Call it before a frame with the JSON of its animations, and call what it returns after.
export function planFlights(json) {
  const flights = calm.matches ? [] : JSON.parse(json).map((each) => ({ ...each, from: boxOf(each.source) }));
  // Every box is read before anything moves, or each would be laid out afresh.
  const measured = (each) => ({ ...each, from: each.from ?? boxOf(each.source), to: boxOf(each.target) });
  return () => flights.map(measured).forEach(fly);
}
