// Pads and joysticks. A browser has no events for their parts, so they are polled.
import { isGameOutOfView, returnToGame } from "./about.js";
import { engine } from "./engine.js";

/** Sony's number among USB's makers, and its pads' names. */
const PLAYSTATION = /054c|playstation|dualshock|dualsense/i;

/**
 * What each was last seen to hold, by its index.
 * @type {Map<number, {id: string, buttons: boolean[], axes: number[], rests: number[]}>}
 */
const pluggedPads = new Map();

function connectedPads() {
    try {
        return navigator.getGamepads().filter((pad) => pad !== null);
    } catch {
        // A site that embeds the page may withhold pads.
        return [];
    }
}

/** @param {Gamepad} pad */
function plugIn({ index, id, mapping, buttons, axes }) {
    const standard = mapping === "standard";
    // A browser shows a pad only once it is used, so a stick may be held already. Only a pedal or
    // a trigger rests away from the middle, and those come after the first stick.
    const rests = axes.map((value, number) => (standard || number < 2 ? 0 : value));
    const seen = { id, buttons: buttons.map(() => false), axes: [...rests], rests };
    pluggedPads.set(index, seen);
    engine.host_pad_plugged(index, standard, PLAYSTATION.test(id), buttons.length, axes.length);
    return seen;
}

/** @param {Gamepad} pad */
function passChanges(pad) {
    const seen = pluggedPads.get(pad.index) ?? plugIn(pad);
    pad.buttons.forEach(({ pressed }, number) => {
        if (pressed === seen.buttons[number]) return;
        seen.buttons[number] = pressed;
        if (pressed && isGameOutOfView()) returnToGame();
        else engine.host_pad_button(pad.index, pad.mapping === "standard", number, pressed);
    });
    pad.axes.forEach((value, number) => {
        if (value !== seen.axes[number])
            engine.host_pad_axis(pad.index, number, value, seen.rests[number]);
        seen.axes[number] = value;
    });
}

export function pollPads() {
    const pads = connectedPads();
    for (const [index, { id }] of pluggedPads) {
        if (pads.some((pad) => pad.index === index && pad.id === id)) continue;
        pluggedPads.delete(index);
        engine.host_pad_unplugged(index);
    }
    pads.forEach(passChanges);
}
