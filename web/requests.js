// Grants what the shell asks of its window, and tells it when the player goes away.
import { showAbout } from "./about.js";
import { fileChooser } from "./drops.js";
import { stage, typingField } from "./elements.js";
import { engine } from "./engine.js";
import { bytesAt, textAt } from "./memory.js";

const DOWNLOAD_MILLISECONDS = 60000;

/** The last WindowRequest. */
export let wanted = {
    editing: 0,
    typing: 0,
    fullScreen: 0,
    atRisk: 0,
    choosingFiles: 0,
    showingCredits: 0,
};
let isChangingFullScreen = false;
// The document leaves before its event says so, and must not be sent back meanwhile.
let grantedFullScreen = 0;

export const focusStage = () =>
    (wanted.typing ? typingField : stage).focus({ preventScroll: true });

function leaveFullScreen() {
    grantedFullScreen = 0;
    engine.host_left_full_screen();
}

/** A browser allows it only just after a key or a tap, so a remembered choice waits for one. */
async function followFullScreen() {
    if (isChangingFullScreen || wanted.fullScreen === grantedFullScreen) return;
    if (wanted.fullScreen && navigator.userActivation?.isActive === false) return;
    isChangingFullScreen = true;
    grantedFullScreen = wanted.fullScreen;
    try {
        // The engine is not to be called from within itself.
        await Promise.resolve();
        if (grantedFullScreen) await document.documentElement.requestFullscreen();
        else await document.exitFullscreen();
    } catch {
        leaveFullScreen();
    }
    isChangingFullScreen = false;
}

export const REQUEST_IMPORTS = {
    /** @param {number[]} members */
    browser_grant(...[inGame, editing, typing, fullScreen, atRisk, choosingFiles, showingCredits]) {
        const before = wanted;
        wanted = { editing, typing, fullScreen, atRisk, choosingFiles, showingCredits };
        stage.classList.toggle("in-game", inGame !== 0);
        // These may move the focus, of which the engine is told.
        if (typing !== before.typing) queueMicrotask(focusStage);
        if (choosingFiles !== before.choosingFiles) queueMicrotask(() => fileChooser.click());
        if (showingCredits !== before.showingCredits) queueMicrotask(showAbout);
        followFullScreen();
    },
    /** @param {number} text */
    browser_tell: (text) => console.info(textAt(text)),
    /** @type {(name: number, bytes: number, size: number) => void} */
    browser_download(name, bytes, size) {
        const href = URL.createObjectURL(new Blob([bytesAt(bytes, size)]));
        const link = Object.assign(document.createElement("a"), { href, download: textAt(name) });
        queueMicrotask(() => link.click());
        setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
    },
};

export function listenToWindow() {
    const leave = () => engine.host_focus_lost();
    for (const type of ["blur", "pagehide"]) addEventListener(type, leave);
    document.addEventListener("visibilitychange", () => document.hidden && leave());
    stage.addEventListener("focusout", ({ relatedTarget }) => {
        if (relatedTarget !== stage && relatedTarget !== typingField) leave();
    });
    addEventListener("beforeunload", (event) => {
        leave();
        if (wanted.atRisk) event.preventDefault();
    });
    document.addEventListener("fullscreenchange", () => {
        if (!document.fullscreenElement && grantedFullScreen) leaveFullScreen();
    });
}
