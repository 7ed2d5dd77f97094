// The page's comings and goings: starting, pausing, saving, and the frame loop.
import { ACTION, INPUT_BUTTONS, listenToDevices, pollPads } from "./devices.js";
import { button, facts, find, setText } from "./elements.js";
import {
    check,
    engine,
    give,
    openEngine,
    phase,
    saveBytes,
    stateHash,
    textAt,
    unpack,
} from "./engine.js";
import { canvas, paint } from "./screen.js";
import { openSettings, switchLook } from "./settings.js";
import { playSamples, wakeSpeakerAtFirstUse } from "./speaker.js";
import { hasSave, keepSave, onSaveElsewhere, savedBytes } from "./store.js";

const SAVE_MILLISECONDS = 3000;
const NOTICE_MILLISECONDS = 10000;
const MOST_SAVE_BYTES = 256 * 1024 * 1024;
const WIND = { none: 0, back: 1, forward: 2 };

let savedHash = "";
let isSaveAtRisk = false;
let isAskingToReplace = false;
let noticeTimer = 0;

/** @param {string} text */
function say(text) {
    setText("notice", text);
    clearTimeout(noticeTimer);
    noticeTimer = window.setTimeout(() => setText("notice", ""), NOTICE_MILLISECONDS);
}

/** @param {unknown} error */
const reason = (error) => (error instanceof Error ? error.message : String(error));

function save() {
    if (!engine.player_is_worth_saving() || stateHash() === savedHash) return;
    const kept = keepSave(saveBytes());
    savedHash = stateHash();
    if (!kept && !isSaveAtRisk) {
        say(
            "This browser's storage is full or closed. To keep your game, pause and download the save.",
        );
    }
    isSaveAtRisk = !kept;
    button("download").disabled = false;
}

/** Brings the panel up to date. */
function refresh() {
    const now = phase();
    const onTitle = now === "title";
    facts.phase = now;
    setText(
        "play",
        { title: hasSave() ? "Continue" : "Start", playing: "Pause", paused: "Play on" }[now],
    );
    setText(
        "other",
        isAskingToReplace ? "Replace the saved game?" : onTitle ? "New game" : "Title screen",
    );
    button("other").hidden = onTitle ? !hasSave() : now === "playing";
    button("watch").hidden = !onTitle || !button("watch").onclick;
    button("download").disabled = !hasSave();
    const hero = engine.player_hero();
    find("heroes", HTMLElement).hidden = !onTitle || !hero;
    setText("hero", hero ? textAt(hero) : "");
    const steps = now === "playing" ? 0 : engine.player_steps();
    setText("state", steps ? `Step ${steps}, state ${stateHash()}` : "");
    // So that Space and Enter go to the game, and not to the button last clicked.
    if (now === "playing" && document.activeElement instanceof HTMLElement)
        document.activeElement.blur();
}

/**
 * Does something that may replace the game, which is saved first.
 * @param {() => void} deed
 * @param {string} [failure] how to begin telling of it
 */
function attempt(deed, failure = "That did not work") {
    try {
        save();
        deed();
    } catch (error) {
        say(`${failure}: ${reason(error)}.`);
    }
    isAskingToReplace = false;
    refresh();
}

const start = () => attempt(() => check(engine.player_start()));

function pause() {
    if (phase() === "playing") attempt(engine.player_toggle_pause);
}

/** What the panel's first button says. */
function play() {
    if (phase() !== "title") attempt(engine.player_toggle_pause);
    else if (!hasSave()) start();
    else attempt(() => give(engine.player_load, savedBytes()), "The saved game cannot be opened");
}

/** What its second says. */
function other() {
    if (phase() !== "title") {
        attempt(engine.player_show_title);
    } else if (isAskingToReplace) {
        start();
    } else {
        isAskingToReplace = true;
        refresh();
    }
}

/**
 * @param {number} held
 * @param {number} pressed
 */
function act(held, pressed) {
    const wind = held & ACTION.rewind ? WIND.back : held & ACTION.hurry ? WIND.forward : WIND.none;
    engine.player_hold(held & INPUT_BUTTONS, wind);
    if (pressed & ACTION.look) switchLook();
    if (pressed & ACTION.other && !button("other").hidden) other();
    else if (pressed & (ACTION.start | (phase() === "title" ? ACTION.fire : ACTION.pause))) play();
    if (phase() !== "playing") refresh();
}

function download() {
    save();
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([savedBytes()]));
    link.download = `${document.title}.save`;
    link.click();
    URL.revokeObjectURL(link.href);
    isSaveAtRisk = false;
}

/** @param {HTMLInputElement} chooser */
async function openSave(chooser) {
    const file = chooser.files?.[0];
    if (!file) return;
    const bytes = new Uint8Array(await file.slice(0, MOST_SAVE_BYTES).arrayBuffer());
    chooser.value = "";
    attempt(() => {
        give(engine.player_load, bytes);
        engine.player_toggle_pause();
        save();
    }, `${file.name} cannot be opened`);
}

/** @param {number} arrow */
function chooseHero(arrow) {
    act(arrow, 0);
    act(0, 0);
}

/** @param {Uint8Array} replay */
function connectPanel(replay) {
    const chooser = find("file", HTMLInputElement);
    button("play").disabled = false;
    button("play").onclick = canvas.onclick = play;
    button("other").onclick = other;
    if (replay.length)
        button("watch").onclick = () => attempt(() => give(engine.player_watch, replay));
    button("hero-before").onclick = () => chooseHero(ACTION.left);
    button("hero-after").onclick = () => chooseHero(ACTION.right);
    button("download").onclick = () => attempt(download);
    button("open").onclick = () => chooser.click();
    chooser.onchange = () => openSave(chooser);
    button("full-screen").hidden = !document.fullscreenEnabled;
    button("full-screen").onclick = () =>
        document.fullscreenElement
            ? document.exitFullscreen()
            : document.documentElement.requestFullscreen();
    // A control that was clicked, and not reached with Tab, leaves the keys to the game.
    addEventListener("click", ({ target, detail }) => {
        if (detail && target instanceof HTMLElement && target.matches("button, input"))
            target.blur();
    });
}

function guardSave() {
    setInterval(save, SAVE_MILLISECONDS);
    addEventListener("blur", pause);
    addEventListener("pagehide", save);
    document.addEventListener("visibilitychange", () => document.hidden && pause());
    addEventListener("beforeunload", (event) => {
        save();
        if (isSaveAtRisk) event.preventDefault();
    });
    // Playing on here would write an older game over the newer one.
    onSaveElsewhere(() => {
        if (phase() !== "title") say("The game has gone on in another tab. Continue from there.");
        engine.player_show_title();
        savedHash = "";
        refresh();
    });
}

/** @param {number} last the time of the frame before */
function runFrames(last) {
    requestAnimationFrame((now) => {
        runFrames(now);
        pollPads();
        if (!engine.player_run(Math.max(0, now - last))) say(textAt(engine.player_error()));
        playSamples();
        if (phase() !== facts.phase) refresh();
        paint();
    });
}

try {
    await openEngine();
    if (facts.keepsSeed === "no") engine.player_seed(Date.now() / 1000);
    openSettings();
    connectPanel(await unpack("replay"));
    listenToDevices(act, () => phase() === "playing");
    wakeSpeakerAtFirstUse();
    guardSave();
    refresh();
    runFrames(performance.now());
} catch (error) {
    setText(
        "notice",
        `The game cannot start. It needs a browser from 2023 or later. (${reason(error)})`,
    );
}
