// A player in headless Chromium, who sees the shell through the page's elements for screen readers.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { addressOf, inFolder, longRecording, setting } from "./site.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").BrowserContextOptions} Device */
/** @typedef {{label: string, x: number, y: number, width: number, height: number}} Target */

/** Small, since painting is most of what a test costs. */
export const DESKTOP = { viewport: { width: 320, height: 213 } };

/** @type {(width: number, height: number) => Device} */
export const phone = (width, height) => ({
    viewport: { width, height },
    hasTouch: true,
    isMobile: true,
});
export const UPRIGHT = phone(390, 740);
export const SIDEWAYS = phone(740, 340);

/** Long enough for any opening tune. */
export const OPENING_SECONDS = 12;

/** Longer than a double tap. */
const BETWEEN_TAPS = 0.6;

export const browser = await chromium.launch({
    executablePath: setting("CHROMIUM"),
    args: ["--disable-quic"],
});

/** Runs in the page. Frames come only when a test asks, so a busy machine changes no result. */
export function takeOverFrames() {
    /** @type {FrameRequestCallback} */
    let next;
    let now = 0;
    performance.now = () => now;
    window.requestAnimationFrame = (callback) => ((next = callback), 0);
    /** @type {(count: number, milliseconds: number) => void} */
    const runFrames = (count, milliseconds) => {
        for (let i = 0; i < count; i++) next((now += milliseconds));
    };
    Object.assign(window, { runFrames });
}

/**
 * A test with a visitor of its own. It fails on any error in a page, or any request that one makes.
 * @param {string} name
 * @param {(page: Page, context: import("node:test").TestContext) => Promise<void>} body
 * @param {Device} [device]
 */
export function visitorTest(name, body, device = DESKTOP) {
    return test(name, async (testContext) => {
        const context = await browser.newContext(device);
        /** @type {string[]} */
        const troubles = [];
        context.on("weberror", (error) => troubles.push(error.error().message));
        context.on("console", (line) => line.type() === "error" && troubles.push(line.text()));
        context.on(
            "request",
            (request) => request.isNavigationRequest() || troubles.push(request.url()),
        );
        await context.addInitScript(takeOverFrames);
        try {
            await body(await context.newPage(), testContext);
        } finally {
            await context.close();
        }
        assert.deepEqual(troubles, []);
    });
}

/**
 * With 0, it only paints what has changed.
 * @param {Page} page
 * @param {number} seconds
 */
export const pass = (page, seconds) =>
    page.evaluate(seconds ? `runFrames(${Math.round(seconds * 10)}, 100)` : "runFrames(1, 0)");

/**
 * @param {Page} page
 * @param {string} address
 */
export async function visit(page, address) {
    await page.goto(address);
    await page.waitForSelector("[data-running], #failure:not(:empty)");
    assert.equal(await page.textContent("#failure"), "");
}

/**
 * All that is written on the screen, a line for each piece.
 * @param {Page} page
 */
export async function wordsOf(page) {
    await pass(page, 0);
    return (await page.locator("#words p").allTextContents()).join("\n");
}

/**
 * For what the browser does in its own time. None of the game's passes.
 * @param {Page} page
 * @param {() => Promise<boolean>} isDone
 * @param {string} what
 */
export async function waitUntil(page, isDone, what) {
    for (let tries = 0; !(await isDone()); tries++) {
        if (tries === 600) assert.fail(`${what} never came. The screen:\n${await wordsOf(page)}`);
        await page.waitForTimeout(25);
    }
}

/**
 * @param {Page} page
 * @param {RegExp} words with a space wherever a line ends
 */
export const awaitWords = (page, words) =>
    waitUntil(page, async () => words.test((await wordsOf(page)).replace(/\n/g, " ")), `${words}`);

/**
 * @param {Page} page
 * @returns {Promise<Target[]>}
 */
export async function targetsOf(page) {
    await pass(page, 0);
    return page.$$eval("#targets [role=button]", (targets) =>
        targets.map((target) => ({
            ...target.getBoundingClientRect().toJSON(),
            label: target.textContent,
        })),
    );
}

/** @param {Page} page */
export const labelsOf = async (page) => (await targetsOf(page)).map(({ label }) => label);

/** @param {Page} page */
const isTouched = (page) => page.evaluate(() => navigator.maxTouchPoints > 0);

/** @param {Target} target */
export const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/**
 * @param {Page} page
 * @param {Target} target
 */
export async function press(page, target) {
    const { x, y } = middleOf(target);
    await pass(page, BETWEEN_TAPS);
    await ((await isTouched(page)) ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
}

/**
 * Goes down a list if need be.
 * @param {Page} page
 * @param {string | RegExp} name
 */
export async function targetNamed(page, name) {
    for (let turns = 0; turns < 30; turns++) {
        const targets = await targetsOf(page);
        const found = targets.find(({ label }) =>
            typeof name === "string" ? label === name : name.test(label),
        );
        if (found) return found;
        const more = targets.find(({ label }) => label === "More");
        if (more) await press(page, more);
        else if (await isTouched(page)) break;
        else await page.keyboard.press("ArrowDown");
    }
    return assert.fail(`nothing is called ${name}. The screen:\n${await wordsOf(page)}`);
}

/**
 * Clicks on each in turn, or on a phone taps it.
 * @param {Page} page
 * @param {(string | RegExp)[]} names
 */
export async function choose(page, ...names) {
    for (const name of names) await press(page, await targetNamed(page, name));
}

/**
 * @param {Page} page
 * @param {string} key
 * @param {number} seconds
 */
export async function holdKey(page, key, seconds) {
    await page.keyboard.down(key);
    await pass(page, seconds);
    await page.keyboard.up(key);
}

/**
 * As the text below the game has it.
 * @param {Page} page
 */
export async function stateOf(page) {
    await pass(page, 0);
    const found = (await page.textContent("#state"))?.match(/^Step (\d+), state (\w{16})$/);
    assert.ok(found, `the page shows no state. The screen:\n${await wordsOf(page)}`);
    return { steps: Number(found[1]), hash: found[2] };
}

/**
 * Drops files and folders, as from the desktop.
 * @param {Page} page
 * @param {string[]} files
 */
export async function drop(page, ...files) {
    const input = await page.context().newCDPSession(page);
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"]))
        await input.send("Input.dispatchDragEvent", { type, x: 50, y: 50, data });
}

/**
 * @param {Page} page
 * @param {string} row that opens the browser's chooser
 * @param {string[]} files
 */
export async function pick(page, row, ...files) {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), choose(page, row)]);
    await chooser.setFiles(files);
}

/**
 * Returns the path of the file that a deed has the browser download.
 * @param {Page} page
 * @param {() => Promise<void>} deed
 */
export async function downloaded(page, deed) {
    const [download] = await Promise.all([page.waitForEvent("download"), deed()]);
    const path = inFolder(download.suggestedFilename());
    await download.saveAs(path);
    return path;
}

/**
 * The game that was played last. It begins and ends in a game's menu.
 * @param {Page} page
 */
export async function downloadSave(page) {
    await choose(page, "Saved games");
    const path = await downloaded(page, () => choose(page, "Download"));
    await choose(page, "Back");
    return path;
}

/**
 * The text with which that save ends.
 * @param {Page} page
 */
export async function recordingOf(page) {
    const save = readFileSync(await downloadSave(page), "latin1");
    return save.slice(save.indexOf("flipscreen recording"));
}

/**
 * What was held in that game, in the letters of a recording.
 * @param {Page} page
 */
export async function controlsUsed(page) {
    const lines = (await recordingOf(page)).matchAll(/^\d+ (\S+)$/gm);
    return Array.from(lines, (line) => line[1].replace("g", "")).filter((held) => /\w/.test(held));
}

/**
 * Starts a game or goes on with one, from any screen that offers to.
 * @param {Page} page
 */
export async function play(page) {
    await choose(page, /^(Play|Play on|Continue|Start|Start a new game)$/);
    const start = (await labelsOf(page)).find((label) => /^Start( a new game)?$/.test(label));
    if (start) await choose(page, start);
}

/**
 * Plays with a key held, and ends in the game's menu.
 * @param {Page} page
 * @param {number} seconds
 */
export async function playFor(page, seconds, key = "ArrowLeft") {
    await play(page);
    // Each fresh press also ends any wait, such as that for the goal to be read.
    for (let left = seconds; left > 0; left -= 3) await holdKey(page, key, Math.min(left, 3));
    await page.keyboard.press("Escape");
    return stateOf(page);
}

/**
 * Where Continue goes on from, on a fresh visit.
 * @param {Page} page
 * @param {string} address
 */
export async function savedAt(page, address) {
    await visit(page, address);
    await choose(page, "Continue");
    await page.keyboard.press("Escape");
    return stateOf(page);
}

/**
 * Where each game that a fresh visit lists stands, the one played last first.
 * @param {Page} page
 * @param {string} address
 */
export async function storedGames(page, address) {
    await visit(page, address);
    if (!(await labelsOf(page)).includes("Continue")) await page.keyboard.press("Escape");
    const games = [];
    for (let count = 1; games.length < count;) {
        await choose(page, "Saved games");
        count = Number(/^1 of (\d+)$/m.exec(await wordsOf(page))?.[1] ?? 0);
        if (!count) break;
        for (let down = 0; down < games.length; down++) await page.keyboard.press("ArrowDown");
        await page.keyboard.press("Enter");
        await page.keyboard.press("Escape");
        games.push(await stateOf(page));
    }
    return games;
}

/**
 * The paths that the browser's database holds, once it has taken all that was sent to it.
 * @param {Page} page
 * @returns {Promise<string[]>}
 */
export const storedPaths = (page) =>
    page.evaluate(async () => {
        const opening = indexedDB.open("flipscreen");
        await new Promise((resolve) => (opening.onsuccess = resolve));
        const keys = opening.result.transaction("files").objectStore("files").getAllKeys();
        await new Promise((resolve) => (keys.onsuccess = resolve));
        opening.result.close();
        return keys.result.map((key) => String(key).replace(/^\S+ \S+ /, ""));
    });

/**
 * Makes a long game of Belfry the player's own, and ends with it paused.
 * @param {Page} page
 * @param {number} hours
 */
export async function takeOverLongGame(page, hours) {
    await drop(page, longRecording(hours));
    await awaitWords(page, /Watching/);
    for (let tries = 0; tries < 500 && !/The end/.test(await wordsOf(page)); tries++) {
        await page.keyboard.press("ArrowRight");
        await pass(page, 2 * hours);
    }
    await page.keyboard.press("Enter");
}

/**
 * Returns the kinds of the questions that the page goes on to ask, and agrees to each.
 * @param {Page} page
 */
export function questionsOf(page) {
    /** @type {string[]} */
    const questions = [];
    page.on("dialog", (dialog) => (questions.push(dialog.type()), dialog.accept()));
    return questions;
}

/**
 * Makes the site's storage full, or with no size as roomy as usual.
 * @param {Page} page
 */
export async function quotaOf(page) {
    const session = await page.context().newCDPSession(page);
    const origin = new URL(addressOf("")).origin;
    /** @param {number} [quotaSize] */
    return (quotaSize) => session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize });
}
