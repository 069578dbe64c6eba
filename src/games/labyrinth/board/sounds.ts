/** Short tones made on the spot, so that there is no file to load. */

const SOUNDS = {
  step: { wave: 'sine', hertz: [440], seconds: 0.04 },
  wall: { wave: 'triangle', hertz: [110], seconds: 0.14 },
  junction: { wave: 'sine', hertz: [660, 880], seconds: 0.06 },
  door: { wave: 'triangle', hertz: [523, 659, 784, 1047], seconds: 0.11 },
} as const;

export type Sound = keyof typeof SOUNDS;

const VOLUME = 0.2;
const SILENCE = 0.001;

let context: AudioContext | undefined;

export function playSound(sound: Sound): void {
  context ??= new AudioContext();
  // A browser keeps it suspended until the player has pressed something.
  void context.resume();
  const { wave, hertz, seconds } = SOUNDS[sound];
  for (const [note, frequency] of hertz.entries()) {
    const start = context.currentTime + note * seconds;
    const tone = new OscillatorNode(context, { type: wave, frequency });
    const envelope = new GainNode(context, { gain: VOLUME });
    envelope.gain
      .setValueAtTime(VOLUME, start)
      .exponentialRampToValueAtTime(SILENCE, start + seconds);
    tone.connect(envelope).connect(context.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
