// Takes commands for the relay, and fetches its code and settings only when the first one comes.
import { isBehind, release } from "./release.js";

const UNREACHABLE_AFTER = 5000;
const RETRY_AFTER = 2000;
const tell = (detail) => dispatchEvent(new CustomEvent("parlor:action", { detail }));
const MESSAGE = "relay-message ";
const [LULL, LONGEST_WAIT_FOR_A_LULL] = [4, 40];
const untold = [];
let [firstCame, lastCame] = [0, 0];

// Messages that came together are told together, a line each. They are JSON, which needs no line breaks.
function tellAll() {
  const lines = [];
  const tellLines = () => lines.length && tell(MESSAGE + lines.splice(0).join("\n"));
  for (const detail of untold.splice(0)) {
    if (detail.startsWith(MESSAGE)) lines.push(detail.slice(MESSAGE.length).replaceAll("\n", " "));
    else tellLines(), tell(detail);
  }
  tellLines();
}

// A crowd's burst is heard out first, but not in a hidden tab, whose timers are slow.
function tellAfterLull() {
  const now = performance.now();
  const isBurst = untold.length > 1 && now - lastCame < LULL && now - firstCame < LONGEST_WAIT_FOR_A_LULL;
  if (isBurst && !document.hidden) setTimeout(tellAfterLull, LULL - (now - lastCame));
  else tellAll();
}

// A channel's turn comes after the messages that are waiting. Unlike a timer's, it comes in a hidden tab too.
const { port1: inTurn, port2: askForTurn } = new MessageChannel();
inTurn.onmessage = tellAfterLull;

function answer(detail) {
  lastCame = performance.now();
  if (untold.push(detail) > 1) return;
  firstCame = lastCame;
  askForTurn.postMessage(null);
}

const address = (path) => new URL(path, location.href).href;

async function fetchSettings() {
  const response = await fetch(address("./relay.json"), { cache: "no-store", signal: AbortSignal.timeout(15_000) });
  return response.json();
}

export function lazyRelay(script, update) {
  let run;
  let waiting = [];
  let loading = false;
  let failedImports = 0;
  let state;
  const say = (next) => !run && waiting.length && next !== state && answer(`relay-state ${(state = next)}`);

  // Browsers remember a failed import by its address.
  const fetchCode = () =>
    import(address(script + (failedImports ? `?try=${failedImports}` : ""))).catch(async (error) => {
      // The server drops an old release's files. A flaky line looks the same, so it is asked again now and then.
      if (failedImports++ % 30 === 0 && (await update(() => say("updating")))) await new Promise(() => {});
      throw error;
    });

  async function load() {
    loading = true;
    const slow = setTimeout(() => state || say("unreachable"), UNREACHABLE_AFTER);
    while (!run && waiting.length) {
      try {
        const [{ createRelay }, settings] = await Promise.all([fetchCode(), fetchSettings()]);
        run = createRelay({ settings, release, answer, update, isBehind: () => isBehind(AbortSignal.timeout(UNREACHABLE_AFTER)) });
      } catch {
        say("unreachable");
        await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
      }
    }
    clearTimeout(slow);
    loading = false;
    for (const command of waiting.splice(0)) run(...command);
  }

  return (...command) => {
    if (run) return run(...command);
    if (command[0] === "send") return;
    state = undefined;
    if (command[0] === "close") waiting = waiting.filter(([verb]) => verb === "list");
    else waiting.push(command);
    if (!loading) load();
  };
}
