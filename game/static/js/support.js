// Says why the games can't run here, in plain words.
import { msg } from "./messages.js";

export function whyUnsupported() {
  if (location.protocol === "file:") {
    return msg("Browsers won’t run this page from a file. Put its folder on a web server, or run “parlor serve”.");
  }
  if (window.origin === "null") return msg("This frame is too tightly sandboxed. It needs allow-scripts and allow-same-origin.");
  if (!window.WebAssembly) return msg("Card Parlor needs WebAssembly, which this browser lacks or has switched off.");
  const styles = ["selector(:has(a))", "(container-type: size)", "(color: color-mix(in srgb, red, red))"];
  if (!(window.DecompressionStream && WebAssembly.Exception && styles.every((each) => CSS.supports(each)))) {
    return msg("This browser is too old for Card Parlor. It needs Chrome or Edge 113, Firefox 121, or Safari 16.4, or newer.");
  }
  return "";
}
