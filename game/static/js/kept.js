// What a device keeps in order to start sooner: the unpacked files, and Python's snapshot.
// Each has one place, so a new version takes the old one's. Losing any of it costs only time.
import { createStore, del, get, set } from "idb-keyval";

// FNV-1a by words. It is against damage only, and a site on plain HTTP has no crypto.subtle.
function checksum(buffer) {
  let sum = 0x811c9dc5 | 0;
  const words = new Int32Array(buffer, 0, buffer.byteLength >> 2);
  for (let place = 0; place < words.length; place++) sum = Math.imul(sum ^ words[place], 0x01000193);
  return `${buffer.byteLength} ${sum} ${new Uint8Array(buffer, words.byteLength)}`;
}

// Safari has been known never to answer.
const LONGEST_OPENING_MILLISECONDS = 10_000;
const ignoringRefusal = (work) => (...given) => work(...given).catch(() => undefined);

export function keptFor(site) {
  const files = createStore(`parlor-start ${site}`, "files");
  const tryOpening = ignoringRefusal(async () => files("readonly", () => true));
  let opening;
  const opens = () => (opening ??= Promise.race([tryOpening(), new Promise((resolve) => setTimeout(resolve, LONGEST_OPENING_MILLISECONDS))]));
  return {
    read: ignoringRefusal(async (role, version) => {
      const kept = (await opens()) && (await get(role, files));
      const bytes = kept?.version === version && (await kept.blob.arrayBuffer());
      return bytes && kept.checksum === checksum(bytes) ? bytes : undefined;
    }),
    write: ignoringRefusal(async (role, version, bytes) => set(role, { version, checksum: checksum(bytes), blob: new Blob([bytes]) }, files)),
    discard: ignoringRefusal(async (role) => del(role, files)),
  };
}
