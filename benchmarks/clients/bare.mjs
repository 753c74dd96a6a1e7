// The yardstick: one message to plain MQTT clients, and their answers, with no seal and no rules.
import { setTimeout as sleep } from "node:timers/promises";
import { mqtt, relayUrl } from "./devices.mjs";

const WARM_UPS = 20;
const PAUSE = 20;

async function listener(topic, onMessage) {
  const createWebsocket = (_, protocols) => new WebSocket(relayUrl, protocols);
  const client = await mqtt.connectAsync(relayUrl, { protocolVersion: 4, timerVariant: "native", createWebsocket });
  await client.subscribeAsync(topic);
  return client.on("message", () => onMessage(client));
}

export async function bareRounds(size, rounds) {
  let onAnswer;
  const asker = await listener("bare/answers", () => onAnswer());
  const answer = (client) => client.publish("bare/answers", "an answer");
  const clients = await Promise.all(Array.from({ length: size }, () => listener("bare/questions", answer)));
  const times = [];
  while (times.length < WARM_UPS + rounds) {
    await sleep(PAUSE);
    const began = performance.now();
    let awaited = size;
    await new Promise((resolve) => {
      onAnswer = () => --awaited || resolve();
      asker.publish("bare/questions", "a question");
    });
    times.push(performance.now() - began);
  }
  for (const client of [asker, ...clients]) client.end(true);
  return times.slice(WARM_UPS);
}
