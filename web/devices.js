// Keys, pads and fingers, as one set of actions held.
import { find } from "./elements.js";

/**
 * The first six are the bits of an Input.
 * @type {Record<string, number>}
 */
export const ACTION = {
    left: 1,
    right: 2,
    up: 4,
    down: 8,
    fire: 16,
    take: 32,
    rewind: 64,
    hurry: 128,
    look: 256,
    pause: 512,
    start: 1024,
    other: 2048,
};
export const INPUT_BUTTONS = 63;

/**
 * By their places on the keyboard, whatever is printed there.
 * @type {Record<string, string | undefined>}
 */
const KEYS = {
    ArrowLeft: "left",
    ArrowRight: "right",
    ArrowUp: "up",
    ArrowDown: "down",
    KeyA: "left",
    KeyD: "right",
    KeyW: "up",
    KeyS: "down",
    Space: "fire",
    KeyZ: "fire",
    KeyE: "take",
    KeyX: "take",
    KeyR: "rewind",
    Backspace: "rewind",
    KeyF: "hurry",
    Tab: "look",
    KeyP: "pause",
    Escape: "pause",
    Enter: "start",
    NumpadEnter: "start",
};

// In the order of the standard gamepad's buttons.
const PAD_BUTTONS = [
    "fire",
    "take",
    "take",
    "look",
    "rewind",
    "hurry",
    "rewind",
    "hurry",
    "other",
    "start",
    "",
    "",
    "up",
    "down",
    "left",
    "right",
];
const STICK_DEAD_ZONE = 0.4;
const THUMB_DEAD_ZONE = 0.2;

/**
 * What each key, finger and pad holds, so that one letting go does not release another's.
 * @type {Map<string | number, number>}
 */
const holders = new Map();
let allHeld = 0;

/** @type {(held: number, pressed: number) => void} */
let report;

const dpad = find("dpad", HTMLElement);
const touchButtons = document.querySelectorAll("#touch b");
const ARROWS = [ACTION.right, ACTION.down, ACTION.left, ACTION.up];

/** @param {Element} element */
const actionOf = (element) => ACTION[element.getAttribute("data-action") ?? ""] ?? 0;

/**
 * @param {string | number} holder
 * @param {number} actions
 */
function hold(holder, actions) {
    if (actions) holders.set(holder, actions);
    else holders.delete(holder);
    const before = allHeld;
    allHeld = [...holders.values()].reduce((all, some) => all | some, 0);
    if (allHeld === before) return;
    /** @type {(element: Element, action: number) => boolean} */
    const light = (element, action) => element.classList.toggle("held", (allHeld & action) !== 0);
    touchButtons.forEach((element) => light(element, actionOf(element)));
    ARROWS.forEach((action, i) => light(dpad.children[i], action));
    report(allHeld, allHeld & ~before);
}

/**
 * The arrows that a push of a stick or a thumb comes to.
 * @param {number} x
 * @param {number} y
 * @param {number} deadZone
 * @param {boolean} slanted four ways only, turned by an eighth to lie along an isometric grid
 */
function arrowsOf(x, y, deadZone, slanted) {
    if (Math.hypot(x, y) < deadZone) return 0;
    const quarters = (Math.atan2(y, x) / Math.PI) * 2 + 4;
    if (slanted) return ARROWS[Math.floor(quarters) % 4];
    return ARROWS[Math.round(quarters - 0.25) % 4] | ARROWS[Math.round(quarters + 0.25) % 4];
}

/** @param {boolean} slanted */
export function slantDpad(slanted) {
    dpad.classList.toggle("slanted", slanted);
}

/** @param {PointerEvent} event */
function thumbArrows({ clientX, clientY }) {
    const box = dpad.getBoundingClientRect();
    const radius = dpad.offsetWidth / 2;
    const x = (clientX - box.x - box.width / 2) / radius;
    const y = (clientY - box.y - box.height / 2) / radius;
    return arrowsOf(x, y, THUMB_DEAD_ZONE, dpad.classList.contains("slanted"));
}

/** Pads have no events for their buttons, so call this for every frame. */
export function pollPads() {
    let actions = 0;
    for (const pad of connectedPads()) {
        actions |= arrowsOf(pad.axes[0] ?? 0, pad.axes[1] ?? 0, STICK_DEAD_ZONE, false);
        pad.buttons.forEach(({ pressed }, i) => (actions |= pressed ? ACTION[PAD_BUTTONS[i]] : 0));
    }
    hold("pads", actions);
}

function connectedPads() {
    try {
        return navigator.getGamepads().filter((pad) => pad !== null);
    } catch {
        // A site that embeds the page may withhold pads.
        return [];
    }
}

/** @param {() => boolean} isPlaying */
function listenToKeys(isPlaying) {
    addEventListener("keydown", (event) => {
        const name = KEYS[event.code];
        if (!name || event.ctrlKey || event.metaKey || event.altKey) return;
        document.body.classList.remove("touched");
        // Outside play, the panel is worked with the keys that any page has.
        const forPanel = event.target === document.body ? /Tab/ : /Tab|Enter|Space|Arrow/;
        if (!isPlaying() && forPanel.test(event.code)) return;
        event.preventDefault();
        if (!event.repeat) hold(event.code, ACTION[name]);
    });
    addEventListener("keyup", (event) => hold(event.code, 0));
    // No key is heard to come up once the page has lost the focus.
    addEventListener("blur", () => [...holders.keys()].forEach((holder) => hold(holder, 0)));
}

function listenToFingers() {
    const touch = find("touch", HTMLElement);
    document.body.classList.toggle("touched", matchMedia("(pointer: coarse)").matches);
    addEventListener("touchstart", () => document.body.classList.add("touched"));
    touch.addEventListener("contextmenu", (event) => event.preventDefault());
    // Otherwise the tap on Pause would go on to click the panel that appears beneath it.
    touch.addEventListener("touchend", (event) => event.preventDefault());
    for (const element of touchButtons) {
        /** @type {HTMLElement} */ (element).onpointerdown = (event) =>
            hold(event.pointerId, actionOf(element));
    }
    dpad.onpointerdown = dpad.onpointermove = (event) =>
        hold(event.pointerId, event.buttons ? thumbArrows(event) : 0);
    addEventListener("pointerup", (event) => hold(event.pointerId, 0));
    addEventListener("pointercancel", (event) => hold(event.pointerId, 0));
}

/**
 * @param {typeof report} listener called at every change
 * @param {() => boolean} isPlaying
 */
export function listenToDevices(listener, isPlaying) {
    report = listener;
    listenToKeys(isPlaying);
    listenToFingers();
}
