// Files and folders that are dropped on the page or picked, read for the engine to look through.
import { returnToGame } from "./about.js";
import { droppedFiles } from "./disk.js";
import { find } from "./elements.js";
import { engine } from "./engine.js";

// Each is past the engine's own limit, so that the engine is the one to refuse, and say why.
const MOST_DROPPED_FILES = 10001;
const MOST_DROPPED_BYTES = 140 * 1024 * 1024;

/** @typedef {[path: string, file: File | undefined]} Dropped */

export const fileChooser = find("files", HTMLInputElement);
const folderChooser = find("folder", HTMLInputElement);

/** @param {string} path such as one in a folder's .git */
const isHidden = (path) => path.includes("/.");

/**
 * @param {FileSystemEntry} entry
 * @returns {AsyncGenerator<Dropped>}
 */
async function* filesInEntry(entry) {
    const path = entry.fullPath.slice(1);
    if (isHidden(path)) return;
    if (entry.isFile) {
        const file = /** @type {FileSystemFileEntry} */ (entry);
        yield [path, await new Promise((give) => file.file(give, () => give(undefined)))];
        return;
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    /** @type {() => Promise<FileSystemEntry[]>} */
    const readMore = () => new Promise((give, fail) => reader.readEntries(give, fail));
    for (let more; (more = await readMore()).length;)
        for (const inner of more) yield* filesInEntry(inner);
}

/**
 * @param {FileSystemDirectoryHandle | Promise<FileSystemDirectoryHandle>} folder
 * @param {string} folderPath
 * @returns {AsyncGenerator<Dropped>}
 */
async function* filesInHandle(folder, folderPath) {
    for await (const [name, inner] of await folder) {
        const path = `${folderPath}/${name}`;
        if (isHidden(path)) continue;
        if (inner instanceof FileSystemDirectoryHandle) yield* filesInHandle(inner, path);
        else
            yield [
                path,
                await /** @type {FileSystemFileHandle} */ (inner).getFile().catch(() => undefined),
            ];
    }
}

/**
 * An item lasts only as long as its event, so this is to be called at once.
 * @param {DataTransferItem & {getAsFileSystemHandle?(): Promise<FileSystemDirectoryHandle>}} item
 * @returns {{name: string, files: Dropped[] | AsyncGenerator<Dropped>}[]}
 */
function openItem(item) {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    if (!entry?.isDirectory) return file ? [{ name: file.name, files: [[file.name, file]] }] : [];
    // Chromium lets a page on disk read a folder only by its handle, which other browsers lack.
    const handle = location.protocol === "file:" && item.getAsFileSystemHandle?.();
    return [
        {
            name: entry.name,
            files: handle ? filesInHandle(handle, entry.name) : filesInEntry(entry),
        },
    ];
}

/** @param {Dropped[]} dropped */
async function takeDropped(dropped) {
    // The smallest first, so that a film among a world's files is what goes unread.
    dropped.sort(([, a], [, b]) => (a?.size ?? 0) - (b?.size ?? 0));
    let total = 0;
    const reads = dropped.map(async ([path, file]) => {
        const size = file?.size ?? 0;
        const fits = (total += size) <= MOST_DROPPED_BYTES;
        const buffer = fits ? await file?.arrayBuffer().catch(() => undefined) : undefined;
        return { path, size, bytes: buffer && new Uint8Array(buffer) };
    });
    for (const file of await Promise.all(reads)) droppedFiles.set(file.path, file);
    returnToGame();
    engine.host_take_dropped();
    droppedFiles.clear();
}

/** @param {DragEvent} event */
async function noticeDrop(event) {
    event.preventDefault();
    /** @type {Dropped[]} */
    const found = [];
    for (const { name, files } of [...(event.dataTransfer?.items ?? [])].flatMap(openItem)) {
        const before = found.length;
        try {
            for await (const file of files) if (found.push(file) >= MOST_DROPPED_FILES) break;
        } catch {
            // Part of a world might pass for the whole.
            found.length = before;
        }
        if (found.length === before) found.push([name, undefined]);
    }
    await takeDropped(found);
}

/** @param {HTMLInputElement} chooser */
async function noticeChoice(chooser) {
    /** @type {Dropped[]} */
    const found = [...(chooser.files ?? [])].map((file) => [
        file.webkitRelativePath || file.name,
        file,
    ]);
    chooser.value = "";
    await takeDropped(found.filter(([path]) => !isHidden(path)).slice(0, MOST_DROPPED_FILES));
}

export function listenToDrops() {
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", noticeDrop);
    for (const chooser of [fileChooser, folderChooser])
        chooser.onchange = () => noticeChoice(chooser);
    find("open-folder", HTMLButtonElement).onclick = () => folderChooser.click();
}
