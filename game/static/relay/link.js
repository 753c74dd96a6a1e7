// The connection to a broker, made again whenever it closes or falls silent. The owner calls tick().
import mqtt from "mqtt";
import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";

const UNREACHABLE_AFTER = 5000;
const ATTEMPT_LASTS = 10_000;
const PING_AFTER = 2500;
const [LEAST_PATIENCE, MOST_PATIENCE] = [2000, 16_000];
const STEADY_AFTER = 30_000;
const MOST_UNSENT_BYTES = 4 * 1024 * 1024;

export class Link {
  constructor({ url, topics, now, onState, onMessage }) {
    Object.assign(this, { url, topics, now, onState, onMessage });
    this.failures = 0;
    this.patience = LEAST_PATIENCE;
    this.downSince = now();
    this.retryAt = 0;
  }

  connect() {
    this.startedAt = this.now();
    const createWebsocket = (_, protocols) => {
      const socket = (this.socket = new WebSocket(this.url, protocols));
      socket.addEventListener("message", () => socket === this.socket && this.hear());
      return socket;
    };
    const options = {
      clientId: `p${bytesToHex(randomBytes(11))}`,
      protocolVersion: 4,
      clean: true,
      // A hidden tab's timers may run only once a minute.
      keepalive: 120,
      reconnectPeriod: 0,
      queueQoSZero: false,
      // The other kind needs a worker from a blob, which a page's policy may forbid.
      timerVariant: "native",
      browserBufferSize: Infinity,
      createWebsocket,
    };
    let client;
    try {
      client = this.client = mqtt.connect(this.url, options);
    } catch {
      return this.fail();
    }
    const ifCurrent = (task) => (...values) => client === this.client && task(...values);
    const subscribed = (error, grants) => (error || grants.some(({ qos }) => qos > 2) ? this.fail() : this.succeed());
    client.on("connect", ifCurrent(() => client.subscribe(this.topics, { qos: 0 }, ifCurrent(subscribed))));
    client.on("message", ifCurrent((topic, bytes) => this.topics.includes(topic) && this.onMessage(topic, new Uint8Array(bytes))));
    client.on("error", ifCurrent(() => this.fail()));
    client.on("close", ifCurrent(() => this.fail()));
  }

  hear() {
    Object.assign(this, { heard: this.now(), pingedAt: undefined, overdueAt: undefined });
  }

  succeed() {
    this.up = true;
    this.onState("connected");
  }

  fail() {
    const wasUp = this.up;
    this.close();
    if (wasUp) {
      this.downSince = this.now();
      this.failures = this.now() - this.startedAt > UNREACHABLE_AFTER ? 0 : Math.min(this.failures, 3);
      this.onState("connecting");
    }
    const pause = this.failures > 40 ? 5000 : Math.min(this.failures * 300, 1500);
    this.retryAt = this.now() + pause * (0.5 + Math.random() / 2);
    // The first try waits for no timer, since a hidden tab's may be a minute away.
    if (!this.failures++) this.connect();
  }

  tick() {
    const now = this.now();
    if (this.up) return this.watch(now);
    if (now - this.downSince > UNREACHABLE_AFTER) this.onState("unreachable");
    if (!this.client && now >= this.retryAt) this.connect();
    else if (this.client && now - this.startedAt > ATTEMPT_LASTS) this.fail();
  }

  // A socket that a change of network left half open says nothing of it.
  watch(now) {
    if (now - this.startedAt > STEADY_AFTER && !this.socket.bufferedAmount && this.pingedAt === undefined) this.patience = LEAST_PATIENCE;
    if (this.pingedAt === undefined) return void (now - this.heard > PING_AFTER && this.ping());
    if (now - this.pingedAt < this.patience) return;
    // After a pause of the page's own, the answer may be next in its queue.
    this.overdueAt ??= now;
    if (now - this.overdueAt < 200) return;
    // A slow line looks the same, so it is given longer next time.
    this.patience = Math.min(this.patience * 2, MOST_PATIENCE);
    this.fail();
  }

  ping() {
    this.pingedAt ??= this.now();
    this.client.sendPing();
  }

  // The device has woken or changed network.
  wake() {
    if (this.up) return this.ping();
    if (this.client && this.now() - this.startedAt < 1000) return;
    this.close();
    this.connect();
  }

  publish(topic, bytes) {
    if (!this.up || this.socket.bufferedAmount > MOST_UNSENT_BYTES) return;
    const { client } = this;
    client.publish(topic, bytes, { qos: 0 });
    // MQTT.js would hold it until the caller has returned.
    client.stream.uncork();
  }

  close() {
    const { client, socket } = this;
    Object.assign(this, { client: undefined, socket: undefined, up: false });
    // A socket sends what it holds before it closes.
    socket?.close();
    client?.end(true);
  }
}
