// Every sound is a few synthesised notes. X plucks high, and O hums low.

/** Each is a kind of wave, then pitches in hertz. */
const TUNES = /** @type {const} */ ({
  x: ["triangle", 659],
  o: ["sine", 392],
  x_wins: ["triangle", 659, 784, 988, 1319, 988, 1319],
  o_wins: ["sine", 392, 494, 587, 784, 587, 784],
  medal: ["triangle", 523, 523, 659, 784, 1047, 784, 1047, 1319],
  // It ends on the way up, as a loss should.
  loss: ["sine", 440, 349, 392, 523],
  tie: ["triangle", 440, 440],
  joined: ["sine", 523, 784],
  hurry: ["triangle", 988, 988, 988],
  error: ["triangle", 165, 139],
});
/** @typedef {keyof typeof TUNES} Tune */

const BEAT_SECONDS = 0.11;
const RING_SECONDS = 0.25;

/** @type {AudioContext | undefined} */
let audio;
let isAwake = false;
let isMuted = false;

/** @param {boolean} muted */
export function setMuted(muted) {
  isMuted = muted;
}

/** Opening the audio device and making each kind of wave are slow, so they come before any move. */
export function prepareSound() {
  if (isMuted || audio || !window.AudioContext) return;
  audio = new AudioContext();
  for (const [type] of [TUNES.x, TUNES.o])
    new OscillatorNode(audio, { type }).connect(new GainNode(audio));
}

/** Browsers allow sound only after a click. Until then sounds are dropped, not queued. */
export function wakeSound() {
  prepareSound();
  if (audio?.state !== "running") audio?.resume().catch(() => {});
  isAwake = true;
}

/** @param {Tune} name */
export function sound(name) {
  if (!audio || !isAwake || isMuted) return;
  const [type, ...pitches] = TUNES[name];
  const [voice, volume] = [new OscillatorNode(audio, { type }), new GainNode(audio, { gain: 0 })];
  const began = audio.currentTime;
  for (const [beat, pitch] of pitches.entries()) {
    const start = began + beat * BEAT_SECONDS;
    voice.frequency.setValueAtTime(pitch, start);
    volume.gain.setTargetAtTime(0.2, start, 0.003);
    volume.gain.setTargetAtTime(0, start + 0.015, RING_SECONDS / 5);
  }
  voice.connect(volume).connect(audio.destination);
  voice.start();
  voice.stop(began + pitches.length * BEAT_SECONDS + RING_SECONDS);
}
