// A room's code: nine characters for its relay and a slow hash of the host's key, and one to check them.
// Every release must read these alike.
import { scrypt } from "@noble/hashes/scrypt.js";

// No vowel, so no word, and no letter that passes for a digit.
const ALPHABET = "0123456789CDFGHJKMNPQRTVWXY";
const LOOK_ALIKES = { O: "0", I: "1", L: "1", Z: "2", S: "5", B: "8", U: "V" };
const BASE = ALPHABET.length;
// No weight or step between two is a multiple of 3, so any one slip or swap of neighbours shows.
const WEIGHTS = [14, 13, 11, 10, 8, 7, 5, 4, 2, 1];
const SLOTS = 4;
const HASHES = Math.floor(BASE ** (WEIGHTS.length - 1) / SLOTS);

export const slowHash = (bytes, purpose) => scrypt(bytes, `card-parlor ${purpose}`, { N: 2 ** 15, r: 8, p: 1, dkLen: 32 });

const remainder = (digits) => digits.reduce((sum, digit, place) => sum + digit * WEIGHTS[place], 0) % BASE;
const spell = (digits) => digits.map((digit) => ALPHABET[digit]).join("");

export function codeFor(hostKey, slot) {
  const hash = Number(new DataView(slowHash(hostKey, "code").slice(0, 8).buffer).getBigUint64(0) % BigInt(HASHES));
  const digits = [...(hash * SLOTS + slot).toString(BASE).padStart(WEIGHTS.length - 1, "0")].map((each) => parseInt(each, BASE));
  return spell([...digits, (BASE - remainder(digits)) % BASE]);
}

// The code as it is written, and which relay it names. Nothing, if it is mistyped.
export function readCode(typed) {
  const characters = [...typed.normalize("NFKC").toUpperCase().replace(/[\s\p{Pd}\p{Cf}−._]/gu, "")];
  const digits = characters.map((each) => ALPHABET.indexOf(LOOK_ALIKES[each] ?? each));
  if (digits.length !== WEIGHTS.length || digits.includes(-1) || remainder(digits)) return undefined;
  return { code: spell(digits), slot: digits.slice(0, -1).reduce((sum, digit) => sum * BASE + digit) % SLOTS };
}
