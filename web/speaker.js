// Plays each frame's samples straight after the last one's.
import { engine } from "./engine.js";

const SAMPLE_RATE = 48000; // as in player.h
const CUSHION = SAMPLE_RATE / 20;

/** @type {AudioContext | undefined} */
let audio;
let nextSample = 0;

/** Browsers allow sound only after a key, a click or a tap. */
export function wakeSpeakerAtFirstUse() {
    for (const type of ["keydown", "click", "touchend", "gamepadconnected"]) {
        addEventListener(type, () => {
            audio ??= new AudioContext({ sampleRate: SAMPLE_RATE });
            audio.resume();
        });
    }
}

export function playSamples() {
    const count = engine.player_sample_count();
    if (audio?.state !== "running" || !count) return;
    // At the start, and after a stall on either side, one gap is better than many.
    const now = Math.ceil(audio.currentTime * SAMPLE_RATE);
    if (nextSample < now || nextSample > now + 4 * CUSHION) nextSample = now + CUSHION;

    const samples = new Int16Array(engine.memory.buffer, engine.player_samples(), count);
    const buffer = audio.createBuffer(1, count, SAMPLE_RATE);
    buffer.copyToChannel(
        Float32Array.from(samples, (sample) => sample / 32768),
        0,
    );
    const source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(audio.destination);
    source.start(nextSample / SAMPLE_RATE);
    nextSample += count;
}
