// The mouse and fingers, in the Display's pixels.
import { display, stage } from "./elements.js";
import { engine } from "./engine.js";
import { focusStage } from "./requests.js";

const RIGHT_BUTTON = 2;
/** In pixels. A touchpad scrolls in much smaller steps than a wheel. */
const WHEEL_NOTCH = 40;

let wheeled = 0;

/**
 * @param {{clientX: number, clientY: number}} event
 * @returns {[number, number]}
 */
function pixelOf({ clientX, clientY }) {
    const { x, y } = display.getBoundingClientRect();
    return [(clientX - x) * devicePixelRatio, (clientY - y) * devicePixelRatio];
}

/** @param {PointerEvent} event */
function passPointer(event) {
    if (event.pointerType === "touch")
        engine.host_finger(event.pointerId, ...pixelOf(event), event.type !== "pointerup");
    else if (event.type === "pointerdown" && event.button === RIGHT_BUTTON)
        engine.host_right_click(...pixelOf(event));
    else engine.host_mouse(...pixelOf(event), (event.buttons & 1) !== 0);
}

/** @param {WheelEvent} event */
function passWheel(event) {
    // With Ctrl it zooms, and from the text below it scrolls back.
    if (event.ctrlKey || scrollY > 0) return;
    event.preventDefault();
    wheeled += event.deltaY;
    if (Math.abs(wheeled) < WHEEL_NOTCH) return;
    engine.host_wheel(Math.sign(wheeled));
    wheeled = 0;
}

/**
 * As a screen reader does it, without a pointer.
 * @param {Element} element
 */
export function clickOn(element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    const middle = pixelOf({ clientX: x + width / 2, clientY: y + height / 2 });
    for (const down of [true, false]) engine.host_mouse(...middle, down);
}

export function listenToPointer() {
    stage.onpointerdown = (event) => {
        stage.setPointerCapture(event.pointerId);
        focusStage();
        passPointer(event);
    };
    stage.onpointermove = passPointer;
    stage.onpointerup = (event) => {
        passPointer(event);
        // No finger can scroll the stage, so a touch brings it all back into view.
        scrollTo(0, 0);
    };
    stage.onpointercancel = (event) => engine.host_finger_lost(event.pointerId);
    stage.addEventListener("wheel", passWheel, { passive: false });
    // These would move the focus, select, magnify, or click on what has come under the finger.
    for (const type of ["mousedown", "contextmenu", "touchstart", "touchend"])
        stage.addEventListener(type, (event) => event.cancelable && event.preventDefault(), {
            passive: false,
        });
}
