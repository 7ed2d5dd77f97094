// Hands the engine what earlier pages kept in localStorage, which is only ever read.
import { engine } from "./engine.js";
import { lend } from "./memory.js";
import { allStored } from "./stored.js";

const OLD_PREFIX = "flipscreen/1/";

/** @param {string} text */
function fromBase64(text) {
    const letters = atob(text);
    const bytes = new Uint8Array(letters.length);
    for (let i = 0; i < letters.length; i++) bytes[i] = letters.charCodeAt(i);
    return bytes;
}

/** @returns {[string, string][]} */
function oldItems() {
    try {
        return Object.entries(localStorage)
            .filter(([key]) => key.startsWith(OLD_PREFIX))
            .map(([key, text]) => [key.slice(OLD_PREFIX.length), text]);
    } catch {
        // The browser may refuse any storage.
        return [];
    }
}

/** @param {string} text which for a setting is plain */
function bytesOfItem(text) {
    try {
        return fromBase64(text);
    } catch {
        return new Uint8Array();
    }
}

export function takeOldStorage() {
    const items = oldItems();
    for (const [name, text] of items) {
        const bytes = bytesOfItem(text);
        lend([name, text, bytes], (...at) =>
            engine.host_take_old_item(at[0], at[1], at[2], bytes.length),
        );
    }
    allStored().then(() => items.forEach((item) => lend(item, engine.host_note_old_item)));
}
