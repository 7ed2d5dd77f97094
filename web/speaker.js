// Plays each frame's samples straight after the last one's.
import { engine } from "./engine.js";

const SAMPLE_RATE = 48000; // as in src/hosts/web/page.c
const CUSHION = SAMPLE_RATE / 20;

/** @type {AudioContext | undefined} */
let audio;
let nextSample = 0;

/** Browsers allow sound only after a key, a click or a tap. */
export function wakeSpeakerAtFirstUse() {
    for (const type of ["keydown", "pointerup", "touchend", "gamepadconnected"]) {
        addEventListener(type, () => {
            audio ??= new AudioContext({ sampleRate: SAMPLE_RATE });
            audio.resume();
        });
    }
}

export const SPEAKER_IMPORTS = {
    /** @type {(left: number, right: number, count: number) => void} */
    browser_play(left, right, count) {
        if (audio?.state !== "running" || !count) return;
        // At the start, and after a stall on either side, one gap is better than many.
        const now = Math.ceil(audio.currentTime * SAMPLE_RATE);
        if (nextSample < now || nextSample > now + 4 * CUSHION) nextSample = now + CUSHION;
        const start = nextSample / SAMPLE_RATE;
        nextSample += count;

        const sides = [left, right].map((at) => new Int16Array(engine.memory.buffer, at, count));
        if (sides.every((samples) => samples.every((sample) => !sample))) return;
        const buffer = audio.createBuffer(sides.length, count, SAMPLE_RATE);
        sides.forEach((samples, channel) => {
            const levels = buffer.getChannelData(channel);
            for (let i = 0; i < count; i++) levels[i] = samples[i] / 32768;
        });
        const source = new AudioBufferSourceNode(audio, { buffer });
        source.connect(audio.destination);
        source.start(start);
    },
};
