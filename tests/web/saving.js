// A game outlasts its page, whatever the browser's storage does.
import assert from "node:assert/strict";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import {
    downloadSave,
    flipscreen,
    folder,
    holdKey,
    phaseOf,
    publish,
    stateOf,
    visit,
    visitorTest,
} from "./visitor.js";

/** @typedef {import("playwright-core").Page} Page */

const belfry = publish("belfry");
const derelict = publish("derelict");

/**
 * Starts or continues, and pauses after some seconds.
 * @param {Page} page
 * @param {number} seconds
 */
async function playFor(page, seconds) {
    await page.click("#play");
    await holdKey(page, "ArrowLeft", seconds);
    await page.keyboard.press("p");
    return stateOf(page);
}

/**
 * @param {Page} page
 * @param {string} address
 */
async function savedAt(page, address) {
    await visit(page, address);
    assert.equal(await page.textContent("#play"), "Continue");
    return playFor(page, 0);
}

/**
 * @param {Page} page
 * @param {RegExp} words
 */
const awaitNotice = (page, words) => page.locator("#notice", { hasText: words }).waitFor();

await visitorTest("a file reloaded in mid-play goes on from there, and rewinds", async (page) => {
    const address = pathToFileURL(join(folder, basename(belfry))).href;
    await visit(page, address);
    const { steps } = await playFor(page, 1);
    await page.keyboard.press("p");
    await holdKey(page, "ArrowUp", 1);
    assert.ok((await savedAt(page, address)).steps >= steps + 45);
    await holdKey(page, "r", 3);
    assert.equal((await stateOf(page)).steps, 1);
});

await visitorTest("two worlds on one site keep their own games", async (page) => {
    await visit(page, belfry);
    const first = await playFor(page, 2);
    await visit(page, derelict);
    assert.equal(await page.textContent("#play"), "Start");
    const second = await playFor(page, 2);
    assert.deepEqual(await savedAt(page, belfry), first);
    assert.deepEqual(await savedAt(page, derelict), second);
});

await visitorTest("a new game asks before it replaces the saved one", async (page) => {
    await visit(page, belfry);
    const saved = await playFor(page, 2);
    await visit(page, belfry);
    await page.click("text=New game");
    assert.deepEqual(await savedAt(page, belfry), saved);
    await page.click("text=Title screen");
    await page.click("text=New game");
    await page.click("text=Replace the saved game?");
    await holdKey(page, "ArrowUp", 1);
    assert.ok((await savedAt(page, belfry)).steps < saved.steps);
});

await visitorTest("watching a recording leaves the saved game alone", async (page) => {
    flipscreen("run", "belfry", "--random", "--steps", "50", "--record", "short.replay");
    await visit(page, publish("belfry", "--replay", "short.replay"));
    const saved = await playFor(page, 3);
    await page.click("text=Title screen");
    await page.click("#watch");
    await holdKey(page, "ArrowUp", 3);
    assert.equal(await phaseOf(page), "title");
    assert.deepEqual(await savedAt(page, belfry), saved);
});

await visitorTest("a tab left open does not write over a later game", async (page) => {
    await visit(page, belfry);
    await playFor(page, 1);
    const tab = await page.context().newPage();
    await visit(tab, belfry);
    const later = await playFor(tab, 2);
    await awaitNotice(page, /another tab/);
    assert.deepEqual(await savedAt(page, belfry), later);
});

await visitorTest(
    "full storage keeps the last save, says so, and asks before leaving",
    async (page) => {
        await visit(page, belfry);
        const kept = await playFor(page, 1);
        await page.evaluate(() => {
            for (let size = 1 << 23; size; size >>= 1) {
                try {
                    localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
                } catch {
                    // Half as much may fit.
                }
            }
        });
        await page.click("#play");
        for (const key of "wasdwasd") await holdKey(page, key, 0.3);
        await page.keyboard.press("p");
        await awaitNotice(page, /storage is full/);
        /** @type {string[]} */
        const questions = [];
        page.on("dialog", (dialog) => (questions.push(dialog.type()), dialog.accept()));
        assert.deepEqual(await savedAt(page, belfry), kept);
        assert.deepEqual(questions, ["beforeunload"]);
    },
);

await visitorTest(
    "without storage, a game is carried in a file that only its world opens",
    async (page) => {
        await page.addInitScript(() =>
            Object.defineProperty(window, "localStorage", {
                get() {
                    throw new DOMException("denied", "SecurityError");
                },
            }),
        );
        await visit(page, belfry);
        const played = await playFor(page, 2);
        await awaitNotice(page, /download the save/);
        const file = await downloadSave(page);

        await visit(page, derelict);
        await page.setInputFiles("#file", file);
        await awaitNotice(page, /Belfry.save cannot be opened: saved in another world/);
        await visit(page, belfry);
        await page.setInputFiles("#file", file);
        await page.waitForSelector("body[data-phase=paused]");
        assert.deepEqual(await stateOf(page), played);
    },
);

await visitorTest("a damaged save is reported, and left where it is", async (page) => {
    await visit(page, belfry);
    await playFor(page, 1);
    const damaged = await page.evaluate(() => {
        const key = localStorage.key(0) ?? "";
        return (localStorage[key] = localStorage[key].slice(0, -8));
    });
    await visit(page, belfry);
    await page.click("#play");
    await awaitNotice(page, /the save is damaged/);
    assert.equal(await phaseOf(page), "title");
    assert.deepEqual(await page.evaluate(() => Object.values(localStorage)), [damaged]);
});
