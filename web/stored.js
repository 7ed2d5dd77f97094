// The player's files: a map in memory, which is stored in the database behind the engine's back.
//
// No record is ever overwritten. A writing adds one under a new key, and removes those that this
// tab knew for the path. So if two tabs write one path at once, both records stay, and one of them
// shows under a numbered name.
//
// The files of a world that is edited only make sense together, so they are stored all or none.
import { commit, connect, isConnected, readRecords } from "./database.js";

const RETRY_MILLISECONDS = 3000;

/** As StorageTrouble in imports.h. */
const TROUBLE = { none: 0, full: 1, refused: 2 };

/**
 * A file's contents or, without `bytes`, its removal.
 * @typedef {object} Change
 * @property {string} key the time, a random number and the path, with spaces between
 * @property {Uint8Array} [bytes]
 * @property {string[]} replaces the keys to remove with it
 * @property {number} trouble why it, or what it replaces, could not be stored
 * @property {boolean} [underWay]
 */

/** @type {Map<string, Change>} */
export const storedFiles = new Map();

/** @type {Set<Change>} */
const unstored = new Set();

/** @type {Set<string>} */
const keysSeen = new Set();

/** @type {(() => void)[]} */
const awaitingStorage = [];

const otherTabs = new BroadcastChannel("flipscreen");
let retryTimer = 0;
let hasAskedToPersist = false;
let refreshing = Promise.resolve(false);

export const randomBits = () => crypto.getRandomValues(new BigUint64Array(1))[0];

/** @param {string} key */
const pathOf = (key) => key.replace(/^\S+ \S+ /, "");

/** @param {string} path */
const worldOf = (path) => /^\/data\/my-worlds\/[^/]+\//.exec(path)?.[0];

/** Keeps the browser from clearing the site to make room. Firefox alone would ask the player. */
function askToPersist() {
    if (!hasAskedToPersist && !navigator.userAgent.includes("Gecko/"))
        navigator.storage?.persist().catch(() => false);
    hasAskedToPersist = true;
}

/**
 * Stores it, and with it all that its world has waiting.
 * @param {Change} first
 */
async function storeChange(first) {
    if (first.underWay || !unstored.has(first)) return;
    const world = worldOf(pathOf(first.key));
    const changes = [...unstored].filter(
        (change) => change === first || (world && worldOf(pathOf(change.key)) === world),
    );
    for (const change of changes) {
        if (!isConnected()) change.trouble ||= TROUBLE.refused;
        change.underWay = true;
    }
    try {
        await commit(changes);
        for (const change of changes) {
            change.replaces = [];
            change.trouble = TROUBLE.none;
            unstored.delete(change);
        }
        otherTabs.postMessage("changed");
        askToPersist();
        if (!unstored.size) for (const resolve of awaitingStorage.splice(0)) resolve();
    } catch (error) {
        const full = error instanceof DOMException && error.name === "QuotaExceededError";
        for (const change of changes) change.trouble = full ? TROUBLE.full : TROUBLE.refused;
        retryTimer ||= window.setTimeout(retryStoring, RETRY_MILLISECONDS);
    }
    for (const change of changes) change.underWay = false;
}

export async function retryStoring() {
    clearTimeout(retryTimer);
    retryTimer = 0;
    if (!isConnected()) await connect().catch(() => {});
    for (const change of unstored) storeChange(change);
}

/**
 * Puts `bytes`, if there are any, at `path`, in place of the file at `from`, if there is one.
 * @param {string} from
 * @param {string} path
 * @param {Uint8Array} [bytes]
 */
export function replaceFile(from, path, bytes) {
    const former = storedFiles.get(from);
    if (!former && !bytes) return;
    const change = {
        key: `${Date.now()} ${randomBits().toString(36)} ${path}`,
        bytes,
        replaces: former ? [former.key, ...former.replaces] : [],
        trouble: former?.trouble ?? TROUBLE.none,
    };
    storedFiles.delete(from);
    if (former) unstored.delete(former);
    if (bytes) storedFiles.set(path, change);
    keysSeen.add(change.key);
    unstored.add(change);
    // By then the engine has written the whole edit.
    if (worldOf(path)) queueMicrotask(() => storeChange(change));
    else storeChange(change);
}

/** @param {string} [path] any, if none is given */
export function storageTrouble(path) {
    const changes = path === undefined ? [...unstored] : [storedFiles.get(path)];
    return changes.find((change) => change?.bytes && change.trouble)?.trouble ?? TROUBLE.none;
}

export const hasStoredAll = () => !unstored.size;

/** @returns {Promise<void>} */
export const allStored = () =>
    new Promise((resolve) => (unstored.size ? awaitingStorage.push(resolve) : resolve()));

/**
 * A world would read both files, so there the other one becomes a note.
 * @param {string} path
 */
function freeSibling(path) {
    let sibling = path;
    for (let number = 2; storedFiles.has(sibling); number++)
        sibling = worldOf(path)
            ? `${path}-${number}.txt`
            : path.replace(/(\.[^/]*)?$/, `-${number}$1`);
    return sibling;
}

async function takeInChanges() {
    await connect();
    const known = [...storedFiles].filter(([, file]) => !unstored.has(file));
    const { keys, found } = await readRecords((key) => !keysSeen.has(key));
    const kept = new Set(keys);
    const gone = known.filter(
        ([path, file]) => !kept.has(file.key) && storedFiles.get(path) === file,
    );
    for (const [path] of gone) storedFiles.delete(path);
    // Of two for one path, the newer has the plain name.
    for (const [key, bytes] of [...found].sort(([a], [b]) => (a < b ? 1 : -1))) {
        keysSeen.add(key);
        storedFiles.set(freeSibling(pathOf(key)), {
            key,
            bytes,
            replaces: [],
            trouble: TROUBLE.none,
        });
    }
    return gone.length + found.size > 0;
}

/** Takes in what other tabs have stored, and says whether there was anything. */
export const refreshFiles = () => (refreshing = refreshing.then(takeInChanges).catch(() => false));

/** @param {() => void} listener called when another tab has changed the files */
export function followOtherTabs(listener) {
    const refresh = async () => (await refreshFiles()) && listener();
    // A page that the browser had frozen may have missed the message.
    otherTabs.onmessage = refresh;
    for (const type of ["focus", "pageshow"]) addEventListener(type, refresh);
    // Or one that was starting.
    refresh();
}
