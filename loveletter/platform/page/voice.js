// The device's own speech. A voice that is not local would send the players' names to its maker.
const speech = globalThis.speechSynthesis;

const localVoices = () => speech?.getVoices().filter((voice) => voice.localService) ?? [];

export const voiceLanguages = () => [...new Set(localVoices().map((voice) => voice.lang))];

export function watchVoices(changed) {
  speech?.addEventListener?.("voiceschanged", changed);
}

export function speak(sentence, language) {
  const voices = localVoices().filter((voice) => voice.lang === language);
  if (!voices.length || document.visibilityState !== "visible") return;
  const voice = voices.find((one) => one.default) ?? voices[0];
  speech.cancel();
  speech.speak(Object.assign(new SpeechSynthesisUtterance(sentence), { voice, lang: language }));
}
