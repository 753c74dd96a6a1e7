// The inner seal, between the host and one guest. Its keys are new with every handshake.
import { concatBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { derive, seal, unseal } from "./sealing.js";

const WINDOW = 1024;
const COUNTER_BYTES = 8;
const MOST_PIECES = 512;
const [FIRST, LAST] = [1, 2];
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

  // This carries nothing, and only proves that this side has the keys.
  proof() {
    return this.sealPiece(0, new Uint8Array());
  }

  sealPieces(body, pieceBytes) {
    const count = Math.ceil(body.length / pieceBytes) || 1;
    return Array.from({ length: count }, (_, place) => {
      const flags = (place === 0 ? FIRST : 0) | (place === count - 1 ? LAST : 0);
      return this.sealPiece(flags, body.subarray(place * pieceBytes, (place + 1) * pieceBytes));
    });
  }

  sealPiece(flags, piece) {
    const head = new Uint8Array(COUNTER_BYTES + 1);
    new DataView(head.buffer).setBigUint64(0, BigInt(++this.sent));
    head[COUNTER_BYTES] = flags;
    return seal(this.sendKey, concatBytes(head, piece));
  }

  // Each piece opens once, in any order within the window. The last of a message brings its text.
  open(sealed, mostBytes) {
    const plain = unseal(this.receiveKey, sealed);
    if (!plain || plain.length <= COUNTER_BYTES) return undefined;
    const counter = Number(new DataView(plain.buffer, plain.byteOffset).getBigUint64(0));
    if (counter <= this.highest - WINDOW || counter <= this.received[counter % WINDOW]) return undefined;
    this.received[counter % WINDOW] = counter;
    this.highest = Math.max(this.highest, counter);
    return { text: this.gather(counter, plain[COUNTER_BYTES], plain.subarray(COUNTER_BYTES + 1), mostBytes) };
  }

  // Brokers keep a topic's order, so a message with a piece out of place is simply lost.
  gather(counter, flags, piece, mostBytes) {
    const partial = flags & FIRST ? { pieces: [], bytes: 0, next: counter } : this.partial;
    if (partial?.next !== counter) return undefined;
    this.partial = undefined;
    partial.pieces.push(piece);
    partial.bytes += piece.length;
    partial.next++;
    if (partial.bytes > mostBytes || partial.pieces.length > MOST_PIECES) return undefined;
    if (flags & LAST) return decoder.decode(concatBytes(...partial.pieces));
    this.partial = partial;
    return undefined;
  }
}
