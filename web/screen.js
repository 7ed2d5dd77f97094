import { find } from "./elements.js";
import { engine } from "./engine.js";

const WIDTH = 256;
const HEIGHT = 192;
const FINEST_SCALE = 6; // as in player.h

export const canvas = find("screen", HTMLCanvasElement);

/** Paints at the next whole scale up. The browser shrinks that to fit, and pixels stay even. */
export function paint() {
    const fit = Math.min(canvas.clientWidth / WIDTH, canvas.clientHeight / HEIGHT);
    const scale = Math.max(1, Math.min(Math.ceil(fit * devicePixelRatio), FINEST_SCALE));
    const width = WIDTH * scale;
    const height = HEIGHT * scale;
    if (canvas.width !== width) Object.assign(canvas, { width, height });
    const pointer = engine.player_paint(scale);
    const pixels = new Uint8ClampedArray(engine.memory.buffer, pointer, 4 * width * height);
    canvas.getContext("2d", { alpha: false })?.putImageData(new ImageData(pixels, width), 0, 0);
}
