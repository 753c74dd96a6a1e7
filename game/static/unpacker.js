// A worker for one large file. It is posted the xz chunks and then null, and answers with the file,
// or with false if they are bad. When it is then told where, it keeps a copy on the device.
import { XzReadableStream } from "xz-decompress";
import { keptFor } from "./js/kept.js";

async function unpack() {
  const chunks = new ReadableStream({
    start: (stream) => void (self.onmessage = ({ data }) => (data ? stream.enqueue(data) : stream.close())),
  });
  const bytes = await new Response(new XzReadableStream(chunks)).arrayBuffer().catch(() => false);
  const told = new Promise((resolve) => (self.onmessage = ({ data }) => resolve(data)));
  postMessage(bytes);
  if (!bytes) return;
  const { site, role, version } = await told;
  await keptFor(site).write(role, version, bytes);
  postMessage("kept");
}

unpack().finally(() => close());
