// A worker that hands over one large file: the copy that the device has kept, or else null and
// then the file itself, unpacked from the xz chunks that are posted to it, or false if they are bad.
import { XzReadableStream } from "xz-decompress";
import { keptFor } from "./js/kept.js";

async function handOver({ data: { site, role, version } }) {
  const chunks = new ReadableStream({
    start: (stream) => void (self.onmessage = ({ data }) => (data ? stream.enqueue(data) : stream.close())),
  });
  const kept = keptFor(site);
  const found = await kept.read(role, version);
  postMessage(found ?? null, found ? [found] : []);
  if (found || role === "snapshot") return;
  const bytes = await new Response(new XzReadableStream(chunks)).arrayBuffer().catch(() => false);
  postMessage(bytes);
  if (bytes) await kept.write(role, version, bytes);
}

self.onmessage = (message) => handOver(message).finally(() => close());
