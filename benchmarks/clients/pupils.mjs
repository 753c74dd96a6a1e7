// Classes of pupils. Each line of input is a command in JSON, and is answered by one line.
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { bareRounds } from "./bare.mjs";
import { Pupil } from "./pupil.mjs";

const PATIENCE = 120_000;
let pupils = [];

// All do it, evenly spread over that many milliseconds. Each result gains its pupil's traffic meanwhile.
function spread(milliseconds, task) {
  return Promise.all(
    pupils.map(async (pupil, place) => {
      if (milliseconds) await sleep((milliseconds * place) / pupils.length);
      const result = await task(pupil);
      const [before, after] = [pupil.counted ?? { messages: 0, bytes: 0 }, pupil.traffic];
      pupil.counted = after;
      return { ...result, messages: after.messages - before.messages, bytes: after.bytes - before.bytes };
    }),
  );
}

const commands = {
  bare: bareRounds,
  join(codes, size, words, milliseconds) {
    pupils = Array.from({ length: size }, (_, number) => codes.map((code) => new Pupil(code, number, words))).flat();
    return spread(milliseconds, (pupil) => pupil.join());
  },
  idle: (milliseconds) => spread(0, () => sleep(milliseconds)),
  async flip(reading, milliseconds) {
    await Promise.all(pupils.map((pupil) => pupil.asked()));
    await sleep(reading);
    return spread(milliseconds, (pupil) => pupil.answer());
  },
  practise: (pause) => spread(0, (pupil) => pupil.practise(pause)),
  received: () => pupils.map(({ code, name, received }) => [code, name, received]),
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...values] = JSON.parse(line);
  const watchdog = setTimeout(() => {
    throw new Error(`“${name}” did not finish`);
  }, PATIENCE);
  console.log(JSON.stringify(await commands[name](...values)));
  clearTimeout(watchdog);
}
process.exit();
