// The QR reader, which is fetched when the camera is first used.
export { default } from "qr-scanner";
