// The files that src/hosts/web/disk.c sees: stored ones by whole paths, and dropped ones by others.
import { bytesAt, copyIn, textAt } from "./memory.js";
import {
    hasStoredAll,
    randomBits,
    replaceFile,
    retryStoring,
    storageTrouble,
    storedFiles,
} from "./stored.js";

// As in imports.h.
const SIZE_OF_NOTHING = -1;
const SIZE_OF_FOLDER = -2;

/**
 * One that was not read has only its size.
 * @type {Map<string, {bytes?: Uint8Array, size?: number}>}
 */
export const droppedFiles = new Map();

/** @type {WeakMap<object, number>} */
const versions = new WeakMap();
let lastVersion = 0;

/** @param {number} pointer */
const pathAt = (pointer) => textAt(pointer).replace(/^\.(\/|$)|\/$/g, "");

/** @type {(path: string) => typeof droppedFiles} */
const filesFor = (path) => (path.startsWith("/") ? storedFiles : droppedFiles);

/** @param {string} path */
const fileAt = (path) => filesFor(path).get(path);

/** @param {string} folder */
function namesIn(folder) {
    const start = folder && `${folder}/`;
    const paths = [...filesFor(folder).keys()].filter((path) => path.startsWith(start));
    return [...new Set(paths.map((path) => path.slice(start.length).split("/")[0]))];
}

export const DISK_IMPORTS = {
    /** @param {number} pointer */
    browser_file_size(pointer) {
        const path = pathAt(pointer);
        const file = fileAt(path);
        if (file) return file.bytes?.length ?? file.size;
        return namesIn(path).length ? SIZE_OF_FOLDER : SIZE_OF_NOTHING;
    },
    /** @param {number} path */
    browser_file_version(path) {
        const file = fileAt(pathAt(path)) ?? {};
        if (!versions.has(file)) versions.set(file, ++lastVersion);
        return versions.get(file);
    },
    /** @type {(path: number, into: number, size: number) => boolean} */
    browser_read(path, into, size) {
        const bytes = fileAt(pathAt(path))?.bytes;
        if (bytes) bytesAt(into).set(bytes.subarray(0, size));
        return bytes !== undefined;
    },
    /** @param {number} folder */
    browser_list: (folder) => copyIn([...namesIn(pathAt(folder)), ""].join("\0")),
    /** @type {(path: number, bytes: number, size: number) => void} */
    browser_write: (path, bytes, size) =>
        replaceFile(pathAt(path), pathAt(path), bytesAt(bytes, size).slice()),
    /** @type {(from: number, to: number) => void} */
    browser_move: (from, to) => replaceFile(pathAt(from), pathAt(to), fileAt(pathAt(from))?.bytes),
    /** @param {number} path */
    browser_remove: (path) => replaceFile(pathAt(path), pathAt(path)),
    /** @param {number} path */
    browser_trouble: (path) => storageTrouble(path ? pathAt(path) : undefined),
    browser_has_stored_all: hasStoredAll,
    browser_retry: retryStoring,
    browser_now: Date.now,
    /** @param {number} time */
    browser_utc_offset: (time) => -60 * new Date(1000 * time).getTimezoneOffset(),
    browser_random: randomBits,
};
