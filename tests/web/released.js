// What earlier pages kept in the browser opens, whole, in today's.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { editWorld, flipscreen, publish, testFile } from "./site.js";
import {
    awaitWords,
    choose,
    downloadSave,
    drop,
    holdKey,
    labelsOf,
    playFor,
    savedAt,
    stateOf,
    storedGames,
    storedPaths,
    visit,
    visitorTest,
    waitUntil,
    wordsOf,
} from "./visitor.js";

/** @typedef {import("playwright-core").Page} Page */

/** @param {string} name */
const released = (name) => testFile(`released/0.1.0/page/${name}`);

const STORED = JSON.parse(readFileSync(released("storage.json"), "utf8"));
const SAVED = {
    derelict: { steps: 207, hash: "9f8fc37c394f1860" },
    belfry: { steps: 802, hash: "f78c9f41d1321efb" },
};
const BELFRY_KEY = "flipscreen/1/save/faf2dd92849aca51";

const belfry = publish("belfry");

/**
 * Leaves items as an earlier page would have, and visits again.
 * @param {Page} page
 * @param {string} address
 * @param {Record<string, string>} items
 */
async function visitAfter(page, address, items) {
    await visit(page, address);
    await page.evaluate((old) => void Object.assign(localStorage, old), items);
    await visit(page, address);
    const isNoted = async () => (await storedPaths(page)).some((path) => path.includes("/taken/"));
    await waitUntil(page, isNoted, "a note of what was taken in");
}

for (const [world, state] of Object.entries(SAVED)) {
    await visitorTest(`a released page's storage goes on in ${world}`, async (page) => {
        const address = publish(world);
        await visitAfter(page, address, STORED);
        await choose(page, "Settings");
        assert.match(await wordsOf(page), /classic[^]*^Volume\n\D*0%/m);
        assert.deepEqual(await savedAt(page, address), state);
        await holdKey(page, "r", 7);
        assert.equal((await stateOf(page)).steps, 1);
        await holdKey(page, "ArrowUp", 4);
        assert.deepEqual(await page.evaluate(() => ({ ...localStorage })), STORED);
    });

    await visitorTest(`a released page's download opens in ${world}`, async (page) => {
        await visit(page, publish(world));
        await drop(page, released(`${world}.save`));
        await awaitWords(page, /Paused/);
        assert.deepEqual(await stateOf(page), state);
    });
}

await visitorTest("a released page's games are in the whole player too", async (page) => {
    const whole = publish();
    await visitAfter(page, whole, { [BELFRY_KEY]: STORED[BELFRY_KEY] });
    assert.deepEqual(await storedGames(page, whole), [SAVED.belfry]);
});

await visitorTest("what was taken in is the player's to delete or change", async (page) => {
    await visitAfter(page, belfry, STORED);
    await choose(page, "Settings", "Look", "Back", "Saved games", "Delete");
    await visit(page, belfry);
    await choose(page, "Options");
    assert.ok(!(await labelsOf(page)).includes("Continue"));
    await choose(page, "Settings");
    assert.match(await wordsOf(page), /^Look\n.*crt/m);
});

await visitorTest("a game that an old page has played on is taken in again", async (page) => {
    await visitAfter(page, belfry, STORED);
    const later = await playFor(page, 1);
    const text = readFileSync(await downloadSave(page), "base64");
    await page.evaluate(() => void indexedDB.deleteDatabase("flipscreen"));
    await visitAfter(page, belfry, STORED);
    await visitAfter(page, belfry, { [BELFRY_KEY]: text });
    assert.deepEqual(await storedGames(page, belfry), [later, SAVED.belfry]);
});

await visitorTest("a save that could not be stored is taken in on the next visit", async (page) => {
    await visit(page, belfry);
    await page.evaluate((old) => void Object.assign(localStorage, old), STORED);
    const tab = await page.context().newPage();
    await tab.addInitScript(() => {
        const { put } = IDBObjectStore.prototype;
        IDBObjectStore.prototype.put = function (
            /** @type {Uint8Array} */ value,
            /** @type {string} */ key,
        ) {
            if (value.length > 1000) throw new DOMException("no room", "QuotaExceededError");
            return put.call(this, value, key);
        };
    });
    await visit(tab, belfry);
    await storedPaths(tab);
    await tab.close();
    assert.deepEqual(await savedAt(page, belfry), SAVED.belfry);
});

await visitorTest(
    "a later page's games come with the worlds that they were saved in",
    async (page) => {
        flipscreen("new", "aticatac", "later");
        const address = publish("later");
        await visit(page, address);
        const played = await playFor(page, 1);
        await page.evaluate(async () => {
            const opening = indexedDB.open("flipscreen");
            await new Promise((resolve) => (opening.onsuccess = resolve));
            const moving = opening.result.transaction("files", "readwrite");
            const walk = moving.objectStore("files").openCursor();
            walk.onsuccess = () => {
                if (!walk.result) return;
                const key = String(walk.result.key).replace(/^.* \/data\//, "flipscreen/1/");
                localStorage[key] = btoa(String.fromCharCode(...walk.result.value));
                walk.result.delete();
                walk.result.continue();
            };
            await new Promise((resolve) => (moving.oncomplete = resolve));
        });
        editWorld("later", { author: "Another" });
        flipscreen("web", "later", "-o", basename(address));
        assert.deepEqual(await savedAt(page, address), played);
    },
);
