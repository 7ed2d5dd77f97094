// The shell's picture.
import { find, stage } from "./elements.js";
import { engine } from "./engine.js";

const canvas = find("screen", HTMLCanvasElement);
const canvasContext = canvas.getContext("2d", { alpha: false });

/**
 * @param {HTMLElement} element
 * @param {number[]} box in the Display's pixels: left, top, width and height
 */
export function place(element, box) {
    const [left, top, width, height] = box.map((pixels) => `${pixels / devicePixelRatio}px`);
    const text = `left: ${left}; top: ${top}; width: ${width}; height: ${height}`;
    if (placed.get(element) !== text) element.style.cssText = text;
    placed.set(element, text);
}

/** @type {WeakMap<HTMLElement, string>} */
const placed = new WeakMap();
let surroundShown = 0;

export const SCREEN_IMPORTS = {
    /** @type {(pixels: number, stride: number, width: number, height: number) => void} */
    browser_paint(pixels, stride, width, height) {
        if (canvas.width !== width || canvas.height !== height)
            Object.assign(canvas, { width, height });
        const bytes = new Uint8ClampedArray(engine.memory.buffer, pixels, 4 * stride * height);
        canvasContext?.putImageData(new ImageData(bytes, stride), 0, 0);
    },
    /** @type {(x: number, y: number, width: number, height: number, surround: number) => void} */
    browser_place(x, y, width, height, surround) {
        place(canvas, [x, y, width, height]);
        if (surround !== surroundShown)
            stage.style.background = `#${surround.toString(16).padStart(6, "0")}`;
        surroundShown = surround;
    },
};
