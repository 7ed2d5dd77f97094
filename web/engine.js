// The WebAssembly module, and the bytes and texts that cross to and from it.
import { find } from "./elements.js";

/**
 * The functions of player.h. Pointers are offsets in `memory`, and a C bool comes back as a number.
 * @typedef {object} Engine
 * @property {WebAssembly.Memory} memory
 * @property {(size: number) => number} player_inbox
 * @property {() => number} player_error
 * @property {(size: number) => number} player_open_world
 * @property {(size: number) => number} player_open_session
 * @property {(seed: number) => void} player_seed
 * @property {(look: number, steering: number, sound: boolean, calm: boolean) => void} player_prefer
 * @property {() => number} player_start
 * @property {(size: number) => number} player_load
 * @property {(size: number) => number} player_watch
 * @property {() => void} player_show_title
 * @property {() => void} player_toggle_pause
 * @property {(held: number, wind: number) => void} player_hold
 * @property {(milliseconds: number) => number} player_run
 * @property {() => number} player_samples
 * @property {() => number} player_sample_count
 * @property {(scale: number) => number} player_paint
 * @property {() => number} player_phase
 * @property {() => number} player_hero
 * @property {() => number} player_steps
 * @property {() => bigint} player_hash
 * @property {() => number} player_is_worth_saving
 * @property {(savedAt: number) => number} player_save
 * @property {() => number} player_saved
 */

const WASI_ENOSYS = 52;

/** @type {Engine} */
export let engine;

export const phase = () =>
    /** @type {const} */ (["title", "playing", "paused"])[engine.player_phase()];

export const stateHash = () =>
    BigInt.asUintN(64, engine.player_hash()).toString(16).padStart(16, "0");

/** @param {string} text */
export const fromBase64 = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

/** @param {number} pointer */
export function textAt(pointer) {
    const bytes = new Uint8Array(engine.memory.buffer, pointer);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
}

/**
 * Throws the engine's reason for a call that returned false.
 * @param {number} done
 */
export function check(done) {
    if (!done) throw new Error(textAt(engine.player_error()));
}

/**
 * @param {(size: number) => number} taker
 * @param {Uint8Array} bytes
 */
export function give(taker, bytes) {
    const inbox = engine.player_inbox(bytes.length);
    if (!inbox) throw new Error("out of memory");
    new Uint8Array(engine.memory.buffer).set(bytes, inbox);
    check(taker(bytes.length));
}

export function saveBytes() {
    const size = engine.player_save(Date.now());
    if (!size) throw new Error("out of memory");
    return new Uint8Array(engine.memory.buffer, engine.player_saved(), size).slice();
}

/**
 * One of the parts that the page's writer has packed into it, which may be empty.
 * @param {string} name
 */
export async function unpack(name) {
    const packed = fromBase64(find(`packed-${name}`, HTMLScriptElement).text);
    if (!packed.length) return packed;
    const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
    return new Uint8Array(await new Response(stream).arrayBuffer());
}

export async function openEngine() {
    // The C library links these for a message that it may print before it aborts.
    const unsupported = () => WASI_ENOSYS;
    const { instance } = await WebAssembly.instantiate(await unpack("module"), {
        wasi_snapshot_preview1: {
            fd_close: unsupported,
            fd_seek: unsupported,
            fd_write: unsupported,
        },
    });
    engine = /** @type {Engine} */ (instance.exports);
    give(engine.player_open_world, await unpack("world"));
    give(engine.player_open_session, await unpack("start"));
}
