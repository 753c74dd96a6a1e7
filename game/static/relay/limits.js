// What one device will take from the others. docs/relay.md states these.
export const GUEST_BYTES = 8 * 1024;
export const HOST_BYTES = 1024 * 1024;
// Debian's Mosquitto takes a tenth of a second for every 4 KB of a longer packet.
export const PIECE_BYTES = 3800;
export const MOST_PEERS = 128;

// A token bucket: each call says whether one more may pass.
export function allowance(perSecond, burst, now) {
  let left = burst;
  let last = now();
  return () => {
    const time = now();
    left = Math.min(burst, left + ((time - last) * perSecond) / 1000);
    last = time;
    if (left < 1) return false;
    left--;
    return true;
  };
}

// A Map that forgets its oldest entry.
export class Recent extends Map {
  constructor(most) {
    super();
    this.most = most;
  }

  set(key, value) {
    super.set(key, value);
    if (this.size > this.most) this.delete(this.keys().next().value);
    return this;
  }
}
