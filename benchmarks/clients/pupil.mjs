// A pupil at a real pad's line, with no screen.
import { setTimeout as sleep } from "node:timers/promises";
import { Line, settingsFor, trafficOf } from "./devices.mjs";

const SLIPS = [
  (word, at) => word.slice(0, at) + word.slice(at + 1),
  (word, at) => word.slice(0, at) + word[at] + word.slice(at),
  (word, at) => `${word.slice(0, at)}y${word.slice(at)}`,
];
const ignore = () => {};

export class Pupil {
  view = {};
  // What was typed for each word, once the pad has shown it back.
  received = {};

  constructor(code, number, words) {
    Object.assign(this, { code, number, words, name: `Pupil ${number + 1}`, id: `${code}-${number}` });
  }

  get traffic() {
    return trafficOf(this.id);
  }

  get word() {
    return Object.keys(this.words).find((word) => this.words[word] === this.view.prompt);
  }

  show(view) {
    this.view = view;
    const { word, typed } = this.answered ?? {};
    if (view.cards?.some(([letters]) => letters.join("") === typed)) this.received[word] ??= typed;
    this.onView?.();
  }

  // Resolves to the time at which a view first passed the test.
  until(test) {
    return new Promise((resolve) => {
      this.onView = () => test(this.view) && resolve(performance.now());
      this.onView();
    });
  }

  press(text) {
    this.line.press("enter", text, this.view.step);
  }

  async join() {
    // A line asks for its settings as it is made.
    globalThis.fetch = async () => ({ json: () => settingsFor(this.id) });
    const listeners = { hasVoice: () => false, onView: (view) => this.show(view), onPending: ignore, onSeconds: ignore, onTrouble: ignore };
    this.line = new Line(this.code, listeners);
    this.line.press("enter", this.name, "door");
    await this.until((view) => view.screen === "room");
  }

  // Three in ten slip, in many ways. With a third, a race would ask the word again.
  spelling() {
    const { word, number } = this;
    const turn = number + Object.keys(this.words).indexOf(word) * 3;
    return turn % 10 < 3 ? SLIPS[turn % SLIPS.length](word, 1 + (Math.floor(turn / 10) % (word.length - 1))) : word;
  }

  asked() {
    return this.until((view) => view.field === "answer");
  }

  async answer() {
    const { word } = this;
    const typed = this.spelling();
    this.answered = { word, typed };
    const sent = performance.now();
    this.press(typed);
    const judged = await this.until((view) => view.tone);
    if ((this.view.tone === "right") !== (typed === word)) throw new Error(`“${typed}” for “${word}” was judged ${this.view.tone}`);
    return { sent, judged };
  }

  async practise(pause) {
    const tried = new Set();
    await this.asked();
    while (this.view.screen !== "result") {
      await sleep(pause * (0.5 + Math.random()));
      const { step, field, prompt } = this.view;
      // A word that is to be copied is its own prompt.
      const word = this.word ?? prompt;
      this.press(field === "held" ? "" : tried.has(word) ? word : this.spelling());
      tried.add(word);
      await this.until((view) => view.step !== step);
    }
  }
}
