// Bytes and texts in the WebAssembly module's memory.
import { engine } from "./engine.js";

const utf8Decoder = new TextDecoder();

/**
 * A view that lasts until the module is next called.
 * @param {number} pointer
 * @param {number} [size]
 */
export const bytesAt = (pointer, size) => new Uint8Array(engine.memory.buffer, pointer, size);

/** @param {number} pointer */
export function textAt(pointer) {
    const bytes = bytesAt(pointer);
    return utf8Decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
}

/**
 * A copy with a zero after it, for the module to free; or 0 without memory.
 * @param {string | Uint8Array} value
 */
export function copyIn(value) {
    const bytes = typeof value === "string" ? new TextEncoder().encode(value) : value;
    const pointer = engine.host_allocate(bytes.length + 1);
    if (pointer) bytesAt(pointer).set(bytes);
    return pointer;
}

/**
 * Calls a function with pointers to copies, which last as long as the call.
 * @template T
 * @param {(string | Uint8Array)[]} values
 * @param {(...pointers: number[]) => T} use
 */
export function lend(values, use) {
    const pointers = values.map(copyIn);
    try {
        if (pointers.includes(0)) throw new Error("out of memory");
        return use(...pointers);
    } finally {
        for (const pointer of pointers) engine.host_free(pointer);
    }
}
