// Keys by their places, what is printed on them, and the letters that they type.
import { stage, typingField } from "./elements.js";
import { engine } from "./engine.js";
import { lend } from "./memory.js";
import { wanted } from "./requests.js";

/** @type {(start: string, endings: Iterable<string | number>) => string} */
const each = (start, endings) => Array.from(endings, (ending) => start + ending).join(" ");

/** @type {(first: number, last: number) => number[]} */
const numbers = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);

/** Runs of `event.code`, each under the number that USB's table of keys has for its first. */
const CODE_RUNS = {
    4: `${each("Key", "ABCDEFGHIJKLMNOPQRSTUVWXYZ")} ${each("Digit", "1234567890")}`,
    40: "Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash",
    51: `Semicolon Quote Backquote Comma Period Slash CapsLock ${each("F", numbers(1, 12))}`,
    70: "PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown",
    79: `${each("Arrow", ["Right", "Left", "Down", "Up"])} NumLock`,
    84: each("Numpad", ["Divide", "Multiply", "Subtract", "Add", "Enter", ..."1234567890"]),
    99: "NumpadDecimal IntlBackslash ContextMenu",
    103: `NumpadEqual ${each("F", numbers(13, 24))}`,
    135: "IntlRo KanaMode IntlYen Convert NonConvert",
    224: "ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight",
};

const PLACES = new Map(
    Object.entries(CODE_RUNS).flatMap(([first, codes]) =>
        codes.split(" ").map((code, i) => /** @type {const} */ ([code, Number(first) + i])),
    ),
);

/** @param {string} code */
const placeOf = (code) => PLACES.get(code) ?? 0;

/** Reloading, and the developer's tools. */
const BROWSER_KEYS = ["F5", "F12"];

/** With Ctrl these are never the browser's in the editor, even where they have no use just then. */
const EDITING_LETTERS = [..."acdfgsvxyz"];

/** In the order of their bits in event.h, each with its name for getModifierState(). */
const MODIFIERS = { AltLeft: "Alt", AltRight: "Alt", MetaLeft: "Meta", MetaRight: "Meta" };

/** So that a phone's Backspace, which shows only in what it removes, has something to remove. */
const PADDING = " ".repeat(64);

/**
 * Each key that is down, and whether the shell took it.
 * @type {Map<string, boolean>}
 */
const keysDown = new Map();
let typedSoFar = PADDING;

/**
 * @param {string} code
 * @param {string} printed
 */
function labelKey(code, printed) {
    if (!placeOf(code) || code.startsWith("Numpad")) return;
    const capital = printed.toUpperCase().length === 1 ? printed.toUpperCase() : printed;
    const label = /^[!-~\p{Script=Latin}]$/u.test(printed) ? capital : "";
    lend([label], (text) => engine.host_label_key(placeOf(code), text));
}

/** Only Chromium tells the layout. Elsewhere a key's label is learnt when it is pressed. */
async function readLayout() {
    const { keyboard } =
        /** @type {{keyboard?: {getLayoutMap(): Promise<Map<string, string>>}}} */ (navigator);
    const layout = await keyboard?.getLayoutMap().catch(() => undefined);
    layout?.forEach((printed, code) => labelKey(code, printed));
}

/** @param {KeyboardEvent} event */
function heldModifiers(event) {
    let bits = 0;
    for (const [bit, [code, name]] of Object.entries(MODIFIERS).entries()) {
        // One that was down before the page had the focus counts as the left.
        const unseen = code === `${name}Left` && !keysDown.has(`${name}Right`);
        if (event.getModifierState(name) && (keysDown.has(code) || unseen)) bits |= 1 << bit;
    }
    return bits;
}

/**
 * True if the shell took it.
 * @param {KeyboardEvent} event
 * @param {boolean} down
 */
function passKey(event, down) {
    // The keys that are no letter or sign have the same names for what they are as for where.
    const remapped = placeOf(event.key);
    const key = placeOf(event.code) || remapped;
    return key !== 0 && !!engine.host_key(key, remapped, heldModifiers(event), down, event.repeat);
}

/** @param {KeyboardEvent} event */
function isBrowserShortcut({ code, key, ctrlKey }) {
    const playsWithCtrl = keysDown.get("ControlLeft") || keysDown.get("ControlRight");
    const isWanted = key === "Control" || playsWithCtrl || wanted.editing;
    return BROWSER_KEYS.includes(code) || (ctrlKey && !isWanted);
}

/**
 * Tells the editor of any that went down or up while the focus was elsewhere.
 * @param {KeyboardEvent} event
 */
function passModifiers({ ctrlKey, metaKey, shiftKey }) {
    engine.host_key(placeOf("ControlLeft"), 0, 0, ctrlKey || metaKey, false);
    engine.host_key(placeOf("ShiftLeft"), 0, 0, shiftKey, false);
}

/**
 * The editor has its own cursor in a text, so the field is left only letters and pasting.
 * @param {KeyboardEvent} event
 */
function isKeptByEditor({ key, ctrlKey, metaKey, altKey }) {
    const letter = key.toLowerCase();
    if (altKey || (wanted.typing && letter === "v")) return false;
    if (ctrlKey || metaKey) return EDITING_LETTERS.includes(letter);
    return wanted.typing && PLACES.has(key);
}

/** @param {KeyboardEvent} event */
function noticeKeyDown(event) {
    if (event.isComposing || isBrowserShortcut(event)) return;
    const isLetter = [...event.key].length === 1;
    if (isLetter && !event.shiftKey && !event.altKey && !event.getModifierState("AltGraph"))
        labelKey(event.code, event.key);
    const types = wanted.typing && (isLetter || event.key === "Dead");
    keysDown.set(event.code, false);
    const kept = wanted.editing && isKeptByEditor(event);
    if (wanted.editing) passModifiers(event);
    const taken = passKey(event, true);
    keysDown.set(event.code, taken);
    if (kept || (taken && !types)) event.preventDefault();
}

/** @param {KeyboardEvent} event */
function noticeKeyUp(event) {
    keysDown.delete(event.code);
    if (passKey(event, false)) event.preventDefault();
}

/** A phone's keyboard rewrites a word as it guesses, so the difference is what was typed. */
function noticeTyping() {
    const [before, now] = [[...typedSoFar], [...typingField.value]];
    let same = 0;
    while (same < before.length && before[same] === now[same]) same++;
    for (let removed = same; removed < before.length; removed++)
        for (const down of [true, false]) engine.host_key(placeOf("Backspace"), 0, 0, down, false);
    typedSoFar = typingField.value;
    if (same < now.length) lend([now.slice(same).join("")], engine.host_text);
}

export function listenToKeyboard() {
    stage.addEventListener("keydown", noticeKeyDown);
    stage.addEventListener("keyup", noticeKeyUp);
    stage.addEventListener("focusout", () => keysDown.clear());
    typingField.oninput = noticeTyping;
    typingField.onfocus = () => (typingField.value = typedSoFar = PADDING);
    addEventListener("focus", readLayout);
    readLayout();
}
