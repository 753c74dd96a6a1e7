// Shows the camera in #camera, and reports each QR code that is held up to it.
// qr-scanner only reads the frames: its own camera code can't tell a refusal from having no camera.
const BETWEEN_LOOKS = 120;
// A code that has been out of sight this long is being shown again.
const OUT_OF_SIGHT = 2500;
// A slip is a dense code, which the usual 640 pixels would blur.
const WANTED = { video: { facingMode: "environment", width: { ideal: 1280 } } };
// A dense code that is missed at one size is often read at another, so the looks take turns.
const SCALES = [1, 1.3, 0.8, 0.6];
const TROUBLES = { NotAllowedError: "refused", SecurityError: "refused", NotFoundError: "missing" };
const answer = (detail) => dispatchEvent(new CustomEvent("parlor:action", { detail }));
const pause = () => new Promise((resolve) => setTimeout(resolve, BETWEEN_LOOKS));

function show(stream) {
  const video = document.getElementById("camera");
  if (!video) return undefined;
  if (video.srcObject !== stream) Object.assign(video, { muted: true, playsInline: true, srcObject: stream });
  if (video.paused) video.play().catch(() => {});
  // A camera that faces the pupil is easier to aim at as a mirror.
  video.classList.toggle("as-mirror", stream.getVideoTracks()[0].getSettings().facingMode !== "environment");
  return video;
}

function wholeOf({ videoWidth: width, videoHeight: height }, scale) {
  return { width, height, downScaledWidth: Math.round(width * scale), downScaledHeight: Math.round(height * scale) };
}

async function watch(QrScanner, stream, isWanted) {
  const options = { qrEngine: await QrScanner.createQrEngine(), canvas: document.createElement("canvas") };
  let last = {};
  for (let look = 0; isWanted() && stream.active; look++) {
    await pause();
    const video = isWanted() && show(stream);
    if (!video?.videoWidth) continue;
    const scanRegion = wholeOf(video, SCALES[look % SCALES.length]);
    const found = await QrScanner.scanImage(video, { ...options, scanRegion }).catch(() => {});
    if (!found?.data || !isWanted()) continue;
    if (found.data !== last.text || performance.now() - last.seen > OUT_OF_SIGHT) answer(`scanned ${found.data}`);
    last = { text: found.data, seen: performance.now() };
  }
  options.qrEngine.terminate?.();
}

export function lazyScanner(script) {
  let latestTurn = 0;
  let failedImports = 0;
  let stream;
  const release = (each) => each?.getTracks().forEach((track) => track.stop());

  // Resolves to why it ended.
  async function run(isWanted) {
    if (!isSecureContext) return "insecure";
    if (!navigator.mediaDevices) return "missing";
    // Browsers remember a failed import by its address.
    const address = new URL(script + (failedImports ? `?try=${failedImports}` : ""), location.href);
    const reader = await import(address.href).catch(() => void failedImports++);
    if (!reader || !isWanted()) return "no-reader";
    const opened = await navigator.mediaDevices.getUserMedia(WANTED);
    try {
      if (isWanted()) {
        stream = opened;
        answer("camera-state on");
        await watch(reader.default, opened, isWanted);
      }
      return "failed";
    } finally {
      release(opened);
    }
  }

  return async (isOn) => {
    const turn = ++latestTurn;
    const isWanted = () => turn === latestTurn;
    release(stream);
    if (!isOn) return;
    const why = await run(isWanted).catch((error) => TROUBLES[error.name] ?? "failed");
    if (isWanted()) answer(`camera-state ${why}`);
  };
}
