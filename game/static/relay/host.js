// The host's side of the handshake, and its sessions. It needs no timer, and does no I/O of its own.
import { equalBytes } from "@noble/ciphers/utils.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { GUEST_BYTES, HOST_BYTES, MOST_PEERS, PIECE_BYTES, Recent, allowance } from "./limits.js";
import { agree, derive, newSecret, publicKeyOf } from "./sealing.js";
import { Session } from "./session.js";

const WELCOME_LASTS = 30_000;
// Longer than a welcome lasts, so a peer who is forgotten can't be brought back by a replay.
const GONE_AFTER = 60_000;

export const peerId = (guestKey) => bytesToHex(sha256(guestKey).subarray(0, 16));

export class Host {
  constructor({ room, secret, release, publish, tell, now }) {
    Object.assign(this, { room, secret, release, publish, tell, now });
    this.hostKey = publicKeyOf(secret);
    this.topics = [room.toHost];
    this.peers = new Map();
    this.bySession = new Map();
    this.strangers = new Recent(2 * MOST_PEERS);
    this.strangerMayKnock = allowance(30, 2 * MOST_PEERS, now);
    this.nonceSecret = newSecret();
    this.lastIssued = 0;
  }

  // Messages may have been lost, so everyone is asked for a new session. The old ones serve till then.
  connected() {
    for (const peer of this.peers.values()) peer.stale = true;
    this.post(this.room.toAll, { kind: "here" });
  }

  tick() {}

  send(id, text) {
    const peer = this.peers.get(id);
    const body = utf8ToBytes(text);
    if (!peer || body.length > HOST_BYTES) return;
    for (const piece of peer.session.sealPieces(body, PIECE_BYTES)) this.postData(peer, piece);
  }

  receive(topic, bytes) {
    const frame = this.room.unwrap(topic, bytes);
    if (frame?.kind === "hello") this.onHello(frame);
    if (frame?.kind === "confirm") this.onConfirm(frame);
    if (frame?.kind === "data") this.onData(frame);
  }

  post(topic, frame) {
    this.publish(topic, this.room.wrap(topic, frame));
  }

  postData({ topic, session }, rest) {
    this.post(topic, { kind: "data", sessionId: session.id, rest });
  }

  // A nonce says when it was issued and proves that this page did it, so a hello leaves nothing to evict.
  nonceFor({ guestKey, guestNonce }, issued) {
    const time = new Uint8Array(8);
    new DataView(time.buffer).setFloat64(0, issued);
    return concatBytes(time, derive(this.nonceSecret, "host nonce", 16, time, guestKey, guestNonce));
  }

  sharedWith(id, guestKey) {
    const known = this.peers.get(id)?.shared ?? this.strangers.get(id);
    if (known) return known;
    const shared = agree(this.secret, guestKey);
    this.strangers.set(id, shared);
    return shared;
  }

  onHello({ guestKey, guestNonce }) {
    const id = peerId(guestKey);
    const peer = this.peers.get(id);
    const shared = (peer ? peer.mayKnock() : this.strangerMayKnock()) && this.sharedWith(id, guestKey);
    if (!shared) return;
    this.lastIssued = Math.max(this.lastIssued + 0.001, this.now());
    const fields = { hostKey: this.hostKey, guestKey, guestNonce, hostNonce: this.nonceFor({ guestKey, guestNonce }, this.lastIssued) };
    const rest = new Session("host", shared, fields).sealWelcome(this.release, peer?.stale ? undefined : peer?.session);
    this.post(this.room.toGuest(guestKey), { kind: "welcome", ...fields, rest });
  }

  onConfirm(frame) {
    const { guestKey, hostNonce, rest } = frame;
    const issued = new DataView(hostNonce.buffer, hostNonce.byteOffset).getFloat64(0);
    if (!(this.now() - issued < WELCOME_LASTS) || !equalBytes(hostNonce, this.nonceFor(frame, issued))) return;
    const id = peerId(guestKey);
    const old = this.peers.get(id);
    if (old && issued <= old.issued) {
      // The guest asks again if the answer was lost.
      if (issued === old.issued && old.session.open(rest, 0) && old.mayTalk()) this.postData(old, old.session.proof());
      return;
    }
    const shared = old?.shared ?? this.strangers.get(id) ?? (this.strangerMayKnock() && this.sharedWith(id, guestKey));
    const session = shared && new Session("host", shared, { ...frame, hostKey: this.hostKey });
    if (!session || !session.open(rest, 0) || !(old || this.makeRoom())) return;
    const peer = old ?? { id, shared, topic: this.room.toGuest(guestKey), mayKnock: allowance(4, 12, this.now), mayTalk: allowance(40, 80, this.now) };
    if (old) this.bySession.delete(bytesToHex(old.session.id));
    this.peers.set(id, Object.assign(peer, { session, issued, stale: false, heard: this.now() }));
    this.bySession.set(bytesToHex(session.id), peer);
    this.postData(peer, session.proof());
    this.tell(`relay-session ${id}`);
  }

  makeRoom() {
    if (this.peers.size < MOST_PEERS) return true;
    const gone = [...this.peers.values()].find(({ heard }) => this.now() - heard > GONE_AFTER);
    if (!gone) return false;
    this.bySession.delete(bytesToHex(gone.session.id));
    return this.peers.delete(gone.id);
  }

  onData({ sessionId, rest }) {
    const peer = this.bySession.get(bytesToHex(sessionId));
    // Only what the peer really sent counts against them.
    const message = peer?.session.open(rest, GUEST_BYTES);
    if (!message) return;
    peer.heard = this.now();
    if (message.text !== undefined && peer.mayTalk()) this.tell(`relay-message ${peer.id} ${message.text}`);
  }
}
