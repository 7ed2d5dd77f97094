// The WebAssembly module, and the other parts that are packed into the page.
import { find } from "./elements.js";

/**
 * The functions of src/hosts/web/exports.h. Pointers are offsets in `memory`, and a C bool comes
 * back as a number.
 * @typedef {object} Engine
 * @property {WebAssembly.Memory} memory
 * @property {(size: number) => number} host_allocate
 * @property {(block: number) => void} host_free
 * @property {(packed: number, size: number) => void} host_give_skin
 * @property {(number: number, bytes: number, size: number) => void} host_give_part
 * @property {(world: number, worldSize: number, start: number, showcase: number, address: number, keepsSeed: boolean, lessFlashing: boolean) => number} host_open
 * @property {(milliseconds: number, width: number, height: number, density: number, touch: boolean) => void} host_run
 * @property {(key: number, remapped: number, modifiers: number, down: boolean, repeat: boolean) => number} host_key
 * @property {(text: number) => void} host_text
 * @property {(x: number, y: number, down: boolean) => void} host_mouse
 * @property {(x: number, y: number) => void} host_right_click
 * @property {(by: number) => void} host_wheel
 * @property {(id: number, x: number, y: number, down: boolean) => void} host_finger
 * @property {(id: number) => void} host_finger_lost
 * @property {() => void} host_focus_lost
 * @property {() => void} host_files_changed
 * @property {() => void} host_left_full_screen
 * @property {(id: number, standard: boolean, playstation: boolean, buttons: number, axes: number) => void} host_pad_plugged
 * @property {(id: number) => void} host_pad_unplugged
 * @property {(id: number, standard: boolean, number: number, down: boolean) => void} host_pad_button
 * @property {(id: number, number: number, value: number, rest: number) => void} host_pad_axis
 * @property {(key: number, label: number) => void} host_label_key
 * @property {() => void} host_take_dropped
 * @property {(name: number, text: number, bytes: number, size: number) => void} host_take_old_item
 * @property {(name: number, text: number) => void} host_note_old_item
 */

const WASI_ENOSYS = 52;

/** @type {Engine} */
export let engine;

/** @param {string} text as put_base85() in src/library/web_page.c writes it */
function fromBase85(text) {
    const [zero, tilde, less] = [..."#~<"].map((sign) => sign.charCodeAt(0));
    const bytes = new DataView(new ArrayBuffer(4 * Math.ceil(text.length / 5)));
    for (let at = 0; at < text.length; at += 5) {
        let group = 0;
        for (let i = at; i < at + 5; i++) {
            // The highest digit in place of those left off rounds the last bytes back up.
            const code = i < text.length ? text.charCodeAt(i) : zero + 84;
            group = group * 85 + (code === tilde ? less : code) - zero;
        }
        bytes.setUint32((at / 5) * 4, group);
    }
    return new Uint8Array(bytes.buffer, 0, Math.floor((text.length * 4) / 5));
}

/**
 * One of the parts that the page's writer has packed into it, which may be empty.
 * @param {string} name
 */
export const packedPart = (name) => fromBase85(find(`packed-${name}`, HTMLScriptElement).text);

/** @param {Uint8Array<ArrayBuffer>} packed */
export async function unpack(packed) {
    if (!packed.length) return packed;
    const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
    return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * @param {Uint8Array<ArrayBuffer>} module packed
 * @param {WebAssembly.ModuleImports} imports the functions of src/hosts/web/imports.h
 */
export async function openEngine(module, imports) {
    const { instance } = await WebAssembly.instantiate(await unpack(module), {
        // The C library links some of these for a message that it may print before it aborts.
        wasi_snapshot_preview1: new Proxy({}, { get: () => () => WASI_ENOSYS }),
        page: imports,
    });
    engine = /** @type {Engine} */ (instance.exports);
}
