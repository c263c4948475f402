/** Soft tones, made in the browser. Silent unless the learner has turned sound on. */

import { preferences } from "../preferences.js";

/** Each tune is notes in hertz, and the seconds that one note lasts. */
const TUNES = {
  card: [[220], 0.06],
  trick: [[330, 262], 0.08],
  hearts: [[784, 622], 0.16],
  queen: [[196, 185, 147], 0.2],
  moon: [[392, 494, 587, 784], 0.18],
};
const VOLUME = 0.15;

/** @type {?AudioContext} */
let audio = null;

/** @param {keyof TUNES} name */
export function sound(name) {
  // Browsers refuse sound until the page has been touched.
  if (preferences.sound !== "true" || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  const [notes, length] = TUNES[name];
  notes.forEach((frequency, index) => {
    const start = audio.currentTime + index * length;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(VOLUME, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length * 2);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length * 2);
  });
}
