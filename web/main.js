// Starts the shell, and gives it a turn for every frame of the display.
import { ABOUT_IMPORTS, listenToAbout } from "./about.js";
import { DISK_IMPORTS } from "./disk.js";
import { listenToDrops } from "./drops.js";
import { display, facts, find, setText } from "./elements.js";
import { engine, openEngine, packedPart, unpack } from "./engine.js";
import { listenToKeyboard } from "./keyboard.js";
import { copyIn, lend, textAt } from "./memory.js";
import { MIRROR_IMPORTS } from "./mirror.js";
import { takeOldStorage } from "./old_storage.js";
import { pollPads } from "./pads.js";
import { listenToPointer } from "./pointer.js";
import { REQUEST_IMPORTS, focusStage, listenToWindow } from "./requests.js";
import { SCREEN_IMPORTS } from "./screen.js";
import { SPEAKER_IMPORTS, wakeSpeakerAtFirstUse } from "./speaker.js";
import { followOtherTabs, refreshFiles } from "./stored.js";

const coarsePointer = matchMedia("(pointer: coarse)");

// To measure it for every frame would have the page laid out as often.
let displayBox = display.getBoundingClientRect();
new ResizeObserver(() => (displayBox = display.getBoundingClientRect())).observe(display);

/**
 * @param {Uint8Array} html
 * @param {Uint8Array} module
 */
function giveOwnParts(html, module) {
    const digest = /'sha256-(.*?)'/.exec(find("policy", HTMLMetaElement).content)?.[1] ?? "";
    const [script, notices] = ["script", "notices"].map((id) =>
        new TextEncoder().encode(find(id, HTMLElement).textContent ?? ""),
    );
    const digestBytes = Uint8Array.from(atob(digest), (letter) => letter.charCodeAt(0));
    for (const [number, part] of [html, script, digestBytes, module, notices].entries()) {
        const copy = copyIn(part);
        if (!copy) throw new Error("out of memory");
        engine.host_give_part(number, copy, part.length);
    }
}

async function openShell() {
    const module = packedPart("module");
    const [html, world, skin, start, showcase] = await Promise.all([
        unpack(packedPart("html")),
        unpack(packedPart("world")),
        unpack(packedPart("skin")),
        unpack(packedPart("start")),
        unpack(packedPart("replay")),
        refreshFiles(),
        openEngine(module, {
            ...ABOUT_IMPORTS,
            ...DISK_IMPORTS,
            ...MIRROR_IMPORTS,
            ...REQUEST_IMPORTS,
            ...SCREEN_IMPORTS,
            ...SPEAKER_IMPORTS,
        }),
    ]);
    if (html.length) giveOwnParts(html, module);
    takeOldStorage();
    const address = location.pathname.replace(/index\.html?$/, "");
    const keepsSeed = facts.keepsSeed === "yes";
    const lessFlashing = matchMedia("(prefers-reduced-motion)").matches;
    const trouble = lend([world, skin, start, showcase, address], (...at) => {
        engine.host_give_skin(at[1], skin.length);
        return engine.host_open(at[0], world.length, at[2], at[3], at[4], keepsSeed, lessFlashing);
    });
    if (trouble) throw new Error(textAt(trouble));
}

/** @param {number} milliseconds */
function runFrame(milliseconds) {
    const [width, height] = [displayBox.width, displayBox.height].map((size) =>
        Math.max(1, Math.round(size * devicePixelRatio)),
    );
    pollPads();
    engine.host_run(milliseconds, width, height, devicePixelRatio, coarsePointer.matches);
}

/** @param {number} last the time of the frame before */
function runFrames(last) {
    requestAnimationFrame((now) => {
        runFrames(now);
        runFrame(Math.max(0, now - last));
    });
}

try {
    history.scrollRestoration = "manual";
    await openShell();
    runFrame(0);
    focusStage();
    listenToAbout();
    listenToDrops();
    listenToKeyboard();
    listenToPointer();
    listenToWindow();
    wakeSpeakerAtFirstUse();
    followOtherTabs(engine.host_files_changed);
    runFrames(performance.now());
    facts.running = "yes";
} catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    setText(
        find("failure", HTMLElement),
        `The game cannot start. It needs a browser from 2023 or later. (${reason})`,
    );
}
