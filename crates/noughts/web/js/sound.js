// Every sound is a few synthesised notes.

/** Pitches in hertz. */
const TUNES = {
  move: [523],
  error: [165, 139],
  win: [523, 659, 784, 1047],
  loss: [392, 330, 262],
  tie: [440, 440],
};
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

/** Opening the audio device is slow, so it is best done before the first move. */
export function prepareSound() {
  if (!isMuted) audio ??= window.AudioContext && new AudioContext();
}

/** Browsers allow sound only after a click. Until then sounds are dropped, not queued. */
export function wakeSound() {
  prepareSound();
  audio?.resume().catch(() => {});
  isAwake = true;
}

/** @param {keyof typeof TUNES} name */
export function sound(name) {
  if (!audio || !isAwake || isMuted) return;
  for (const [beat, frequency] of TUNES[name].entries()) {
    const start = audio.currentTime + beat * BEAT_SECONDS;
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.18, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, start + RING_SECONDS);
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + RING_SECONDS);
  }
}
