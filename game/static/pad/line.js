// The pad's end of a session, whose notes and dispatches are in live/wire.py. A press is repeated until it is answered.
import { msg } from "../js/messages.js";
import { isBehind, release } from "../js/release.js";
import { createRelay } from "../relay.js";

const ASK_EVERY = 2000;
const REPEAT_AFTER = 700;
const SILENCE = 7000;
const TROUBLES = {
  unreachable: msg("No connection. Check the Wi-Fi, or tell your teacher. This page keeps trying."),
  "needs-permission": msg("No connection. If the browser asks about your local network, choose Allow. Or tell your teacher."),
  "no-relay": msg("This code isn’t for this site. Check it against the board."),
  replaced: msg("This class is open in another tab. Use that one, or reload this one."),
  "other-release": msg("Your teacher has another version. Ask them to update."),
};

// Storage may be blocked, and then a reload merely starts with less.
function kept(key, value) {
  try {
    if (value === undefined) return JSON.parse(sessionStorage.getItem(`parlor-pad:${key}`)) ?? undefined;
    sessionStorage.setItem(`parlor-pad:${key}`, JSON.stringify(value));
  } catch {
    return undefined;
  }
}

// The teacher has updated in mid-class.
async function update() {
  const mustReload = await isBehind();
  if (mustReload) location.reload();
  return mustReload;
}

export class Line {
  constructor(code, listeners) {
    Object.assign(this, listeners, { code, visit: Math.floor(Math.random() * 1e9), asked: 1, version: 0, sent: 0, heard: performance.now() });
    this.pending = kept(`${code}:press`);
    this.hasJoined = kept(`${code}:joined`);
    this.lastResult = kept(`${code}:result`);
    this.connect();
    setInterval(() => this.tick(), 250);
    document.addEventListener("visibilitychange", () => document.hidden || this.report());
  }

  async connect() {
    try {
      const settings = await (await fetch("./relay.json", { cache: "no-store" })).json();
      this.run = createRelay({ settings, release, update, answer: (text) => this.hear(text) });
      this.run("join", this.code);
    } catch {
      this.state = "unreachable";
      setTimeout(() => this.connect(), ASK_EVERY);
    }
  }

  press(verb, text, step) {
    if (this.pending) return;
    this.asked++;
    this.hold([Math.random().toString(36).slice(2, 10), step, verb, text]);
    this.report();
  }

  hold(press) {
    this.pending = press;
    kept(`${this.code}:press`, press ?? null);
    this.onPending(!!press);
  }

  report() {
    this.sent = performance.now();
    this.run?.("send", "host", JSON.stringify([this.visit, { "at-pad": [this.hasVoice()] }, this.version, this.pending ? [[this.asked, this.pending]] : []]));
  }

  tick() {
    const now = performance.now();
    if (now - this.sent >= (this.pending || !this.version ? REPEAT_AFTER : ASK_EVERY)) this.report();
    const isNew = !this.version && !this.hasJoined;
    const silence = isNew ? msg("No class has answered yet. Is the code right?") : msg("Waiting for your teacher’s page.");
    let trouble = TROUBLES[this.state] ?? (now - this.heard > SILENCE ? silence : "");
    if (trouble && this.pending && this.hasJoined) trouble += ` ${msg("Your answer hasn’t arrived yet.")}`;
    // A class that is over has nothing more to say.
    this.onTrouble(this.lastResult ? "" : trouble);
  }

  hear(answer) {
    const [, kind, first, text] = /^relay-(\S+) (\S*) ?([^]*)$/.exec(answer) ?? [];
    if (kind === "state") this.state = first;
    if (kind === "session") this.report();
    if (kind !== "message") return;
    // The only other answer is that this is the wrong page.
    const { dispatch, "wrong-page": wrongPage } = JSON.parse(text);
    if (!dispatch) return this.onWrongPage(wrongPage[0]);
    const [visit, answered, version, view, seconds] = dispatch;
    if (visit !== this.visit) return;
    this.heard = performance.now();
    if (this.pending && answered === this.asked) this.hold(undefined);
    if (view) this.take(version, view);
    // Even if its word has gone, so that the pupil is told what became of it.
    if (view && this.pending) this.report();
    this.onSeconds(seconds);
  }

  take(version, view) {
    Object.assign(this, { version, hasJoined: view.screen !== "join", lastResult: view.screen === "result" ? view : undefined });
    kept(`${this.code}:joined`, this.hasJoined);
    kept(`${this.code}:result`, this.lastResult ?? null);
    this.onView(view);
  }
}
