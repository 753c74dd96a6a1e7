// The half of Python's WebAssembly that play doesn't call. Until it is in place, each of its functions
// has a placeholder in the table, and a call to one fetches the half there and then.
let primary;
let cold;

// A page may fetch synchronously only as text. This charset keeps each byte in a character's low half.
function fetchNow(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  const { responseText: text } = request;
  return new Uint8Array(text.length).map((_, place) => text.charCodeAt(place));
}

// It writes its data into memory, where a snapshot would then have overwritten it.
export const restoreCold = () => cold && new WebAssembly.Instance(cold, { primary });

// `early` promises the half as a module, and `inHand` may promise its bytes.
// `onLost` is told if it is needed and can't be had.
export async function instantiateHot(hot, imports, { url, early, inHand, onLost }) {
  let bytes = await inHand;
  function placeholder(slot, values) {
    try {
      if (!cold) {
        cold = new WebAssembly.Module(bytes || fetchNow(url));
        restoreCold();
      }
    } catch (error) {
      onLost?.();
      throw error;
    }
    return primary.__indirect_function_table.get(slot)(...values);
  }
  const placeholders = new Proxy({}, { get: (_, slot) => (...values) => placeholder(Number(slot), values) });
  const instance = await WebAssembly.instantiate(hot, { ...imports, placeholder: placeholders });
  [primary, cold] = [instance.exports];
  async function addCold(module) {
    if (!cold) await WebAssembly.instantiate(module, { primary });
    [cold, bytes] = [module];
  }
  early?.then(addCold).catch(() => {}); // A placeholder will try again.
  return { instance, module: hot };
}
