// The inner seal, between the host and one guest. Its keys are new with every handshake.
import { concatBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { derive, seal, unseal } from "./sealing.js";

const WINDOW = 1024;
const COUNTER_BYTES = 8;
const [READY, TEXT] = [0, 1];
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export class Session {
  constructor(side, shared, { hostKey, guestKey, hostNonce, guestNonce }) {
    const key = (purpose, length = 32) => derive(shared, purpose, length, hostKey, guestKey, hostNonce, guestNonce);
    this.id = key("session id", 16);
    this.welcomeKey = key("welcome");
    this.sendKey = key(`from ${side}`);
    this.receiveKey = key(`from ${side === "host" ? "guest" : "host"}`);
    this.sent = 0;
    this.highest = 0;
    this.received = new Float64Array(WINDOW);
  }

  // The host's release, and the session that it already has with this guest. Its form never changes.
  sealWelcome(release, current) {
    return seal(this.welcomeKey, concatBytes(current?.id ?? new Uint8Array(16), utf8ToBytes(release)));
  }

  openWelcome(sealed) {
    const plain = unseal(this.welcomeKey, sealed);
    return plain && { currentId: plain.subarray(0, 16), release: decoder.decode(plain.subarray(16)) };
  }

  // Without a body, it only proves that this side has the keys.
  seal(body) {
    const head = new Uint8Array(COUNTER_BYTES + 1);
    new DataView(head.buffer).setBigUint64(0, BigInt(++this.sent));
    head[COUNTER_BYTES] = body ? TEXT : READY;
    return seal(this.sendKey, body ? concatBytes(head, body) : head);
  }

  // Each message opens once, in any order within the window.
  open(sealed, mostBytes) {
    const plain = unseal(this.receiveKey, sealed);
    if (!plain || plain.length <= COUNTER_BYTES || plain.length > COUNTER_BYTES + 1 + mostBytes) return undefined;
    const counter = Number(new DataView(plain.buffer, plain.byteOffset).getBigUint64(0));
    if (counter <= this.highest - WINDOW || counter <= this.received[counter % WINDOW]) return undefined;
    this.received[counter % WINDOW] = counter;
    this.highest = Math.max(this.highest, counter);
    return plain[COUNTER_BYTES] === TEXT ? { text: decoder.decode(plain.subarray(COUNTER_BYTES + 1)) } : {};
  }
}
