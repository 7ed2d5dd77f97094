// The browser's storage, which may be full or refused, and the one save that is kept in it.
import { facts } from "./elements.js";
import { fromBase64 } from "./engine.js";

// Pages on one site share their storage.
const SAVE_KEY = `flipscreen/1/save/${facts.id}`;

// A function takes only so many arguments.
const BYTES_PER_CALL = 8192;

/** @param {string} key */
export function recall(key) {
    try {
        return localStorage.getItem(key);
    } catch {
        return null;
    }
}

/**
 * False if the browser refused, which leaves whatever was there.
 * @param {string} key
 * @param {string} text
 */
export function remember(key, text) {
    try {
        localStorage.setItem(key, text);
        return true;
    } catch {
        return false;
    }
}

/** @param {Uint8Array} bytes */
function toBase64(bytes) {
    let text = "";
    for (let at = 0; at < bytes.length; at += BYTES_PER_CALL) {
        text += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + BYTES_PER_CALL));
    }
    return btoa(text);
}

let storedSave = recall(SAVE_KEY);
// The same, unless the browser has refused it.
let latestSave = storedSave;

export const hasSave = () => latestSave !== null;

export const savedBytes = () => fromBase64(latestSave ?? "");

/**
 * False if it will not outlast the page.
 * @param {Uint8Array} bytes
 */
export function keepSave(bytes) {
    latestSave = toBase64(bytes);
    if (remember(SAVE_KEY, latestSave)) storedSave = latestSave;
    return storedSave === latestSave;
}

/** @param {() => void} listener called when another tab has saved a game of this world */
export function onSaveElsewhere(listener) {
    // A page that the browser had frozen may have missed the first of these.
    for (const type of ["storage", "pageshow", "focus"]) {
        addEventListener(type, () => {
            const found = recall(SAVE_KEY);
            if (found === null || found === storedSave) return;
            latestSave = storedSave = found;
            listener();
        });
    }
}
