// The IndexedDB database that all pages of a site share: blocks of bytes under keys.

const RECORDS = "files";

/** @type {IDBDatabase | undefined} */
let database;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const resultOf = (request) =>
    new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });

export const isConnected = () => database !== undefined;

/** Connects, if need be. A browser may refuse, or later close the connection. */
export async function connect() {
    if (database) return;
    const request = indexedDB.open("flipscreen");
    request.onupgradeneeded = () => request.result.createObjectStore(RECORDS);
    database = await resultOf(request);
    database.onclose = database.onversionchange = disconnect;
}

function disconnect() {
    database?.close();
    database = undefined;
}

/** @param {IDBTransactionMode} mode */
function beginTransaction(mode) {
    try {
        if (!database) throw new Error("not connected");
        return database.transaction(RECORDS, mode, { durability: "strict" });
    } catch (error) {
        // Safari can lose a connection without saying so.
        disconnect();
        throw error;
    }
}

/**
 * Adds each record, unless it has no bytes, and removes others, all or nothing. It is committed
 * before this returns, and so happens even if the page is closing.
 * @param {{key: string, bytes?: Uint8Array, replaces: string[]}[]} changes
 */
export async function commit(changes) {
    const transaction = beginTransaction("readwrite");
    const records = transaction.objectStore(RECORDS);
    for (const { key, bytes, replaces } of changes) {
        if (bytes) records.put(bytes, key);
        for (const old of replaces) records.delete(old);
    }
    transaction.commit();
    await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
    });
}

/**
 * Every key, in order, and the bytes of those that are wanted and can be read.
 * @param {(key: string) => boolean} isWanted
 */
export async function readRecords(isWanted) {
    const records = beginTransaction("readonly").objectStore(RECORDS);
    const keys = (await resultOf(records.getAllKeys())).map(String);
    /** @type {Map<string, Uint8Array>} */
    const found = new Map();
    const reads = keys.filter(isWanted).map(async (key) => {
        const request = records.get(key);
        // One damaged record would otherwise end the reading of the rest.
        request.addEventListener("error", (event) => event.preventDefault());
        found.set(key, await resultOf(request));
    });
    await Promise.allSettled(reads);
    return { keys, found };
}
