// What a code gives everyone who knows it: the room's topics, and the outer seal on all that is sent there.
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { slowHash } from "./code.js";
import { decodeFrame, encodeFrame } from "./frames.js";
import { PIECE_BYTES, Recent } from "./limits.js";
import { NONCE_BYTES, derive, seal, unseal } from "./sealing.js";

// More than the seals and the fields of any frame.
const WRAPPING_BYTES = 256;
const HANDSHAKES_REMEMBERED = 8192;

export class Room {
  constructor(code) {
    this.code = code;
    this.secret = slowHash(utf8ToBytes(code), "room");
    this.key = derive(this.secret, "outer key", 32);
    this.toHost = this.topic("host");
    this.toAll = this.topic("all");
    this.seen = new Recent(HANDSHAKES_REMEMBERED);
  }

  topic(purpose, ...context) {
    return `parlor/${bytesToHex(derive(this.secret, `topic ${purpose}`, 16, ...context))}`;
  }

  toGuest(guestKey) {
    return this.topic("guest", guestKey);
  }

  wrap(topic, frame) {
    return seal(this.key, encodeFrame(frame), utf8ToBytes(topic));
  }

  unwrap(topic, bytes) {
    const plain = bytes.length <= PIECE_BYTES + WRAPPING_BYTES && unseal(this.key, bytes, utf8ToBytes(topic));
    const frame = plain ? decodeFrame(plain) : undefined;
    if (!frame || frame.kind === "data") return frame;
    // A replayed handshake can't succeed, but it would use up the allowance of real ones.
    const nonce = bytesToHex(bytes.subarray(0, NONCE_BYTES));
    if (this.seen.has(nonce)) return undefined;
    this.seen.set(nonce, true);
    return frame;
  }
}
