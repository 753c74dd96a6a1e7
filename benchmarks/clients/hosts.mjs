// The relay module for teachers who run on CPython. Each line, either way, starts with a teacher's number.
import { createInterface } from "node:readline";
import { createRelay, release, settingsFor } from "./devices.mjs";

const relays = [];
for await (const line of createInterface({ input: process.stdin })) {
  const [number, ...command] = JSON.parse(line);
  const answer = (text) => console.log(JSON.stringify([number, text]));
  relays[number] ??= createRelay({ settings: settingsFor(`host-${number}`), release, answer });
  relays[number](...command);
}
process.exit();
