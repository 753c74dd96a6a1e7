// Only a voice on the device will do: others send the word to a server.
const JOKES = /\b(Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Good ?News|Jester|Organ|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
const OLD_CODES = { iw: "he", no: "nb" };
const plain = (tag) => tag.split(/[-_]/)[0];

function voiceFor(language = "") {
  const own = (window.speechSynthesis?.getVoices() ?? []).filter((each) => each.localService && !JOKES.test(each.name));
  const usable = own.filter(({ lang }) => (OLD_CODES[plain(lang)] ?? plain(lang)) === plain(language));
  return usable.find(({ lang }) => lang === language) ?? usable.find((each) => each.default) ?? usable[0];
}

export const hasVoice = (language) => !!voiceFor(language);

export function speak(word, language) {
  const voice = voiceFor(language);
  if (!voice) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(word.toLowerCase()), { voice, lang: voice.lang.replace("_", "-"), rate: 0.85 }));
}
