// A game outlasts its page, whatever the browser's storage does.
import assert from "node:assert/strict";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { editWorld, flipscreen, inFolder, natively, publish } from "./site.js";
import {
    awaitWords,
    choose,
    downloadSave,
    downloaded,
    drop,
    holdKey,
    labelsOf,
    pick,
    play,
    playFor,
    savedAt,
    stateOf,
    storedGames,
    storedPaths,
    takeOverLongGame,
    targetNamed,
    visit,
    visitorTest,
    waitUntil,
    wordsOf,
    questionsOf,
    quotaOf,
} from "./visitor.js";

/** @typedef {import("playwright-core").Page} Page */

const belfry = publish("belfry");
const derelict = publish("derelict");

/** @param {Page} page */
const storedSaves = async (page) =>
    (await storedPaths(page)).filter((path) => /\.save$/.test(path));

await visitorTest("a file reloaded in mid-play goes on from there, and rewinds", async (page) => {
    const address = pathToFileURL(inFolder(basename(belfry))).href;
    await visit(page, address);
    await play(page);
    await holdKey(page, "ArrowUp", 2);
    const played = await stateOf(page);
    assert.deepEqual(await savedAt(page, address), played);
    await holdKey(page, "r", 3);
    assert.equal((await stateOf(page)).steps, 1);
});

await visitorTest(
    "a tab that is closed in mid-play has saved its last step, once",
    async (page) => {
        for (const runBeforeUnload of [true, false]) {
            const tab = await page.context().newPage();
            await visit(tab, belfry);
            await play(tab);
            await holdKey(tab, "ArrowUp", 4);
            const played = await stateOf(tab);
            await Promise.all([tab.waitForEvent("close"), tab.close({ runBeforeUnload })]);
            assert.deepEqual(await storedGames(page, belfry), [played]);
        }
    },
);

await visitorTest(
    "so has one with a save too large for the browser to send at once",
    async (page) => {
        const tab = await page.context().newPage();
        await visit(tab, belfry);
        await takeOverLongGame(tab, 1);
        await holdKey(tab, "ArrowUp", 2);
        const played = await stateOf(tab);
        await Promise.all([tab.waitForEvent("close"), tab.close({ runBeforeUnload: true })]);
        assert.deepEqual(await savedAt(page, belfry), played);
    },
);

await visitorTest("a writing that is cut short leaves the save before it", async (page) => {
    await visit(page, belfry);
    const kept = await playFor(page, 1);
    await storedSaves(page);
    await page.evaluate(() => (IDBTransaction.prototype.commit = IDBTransaction.prototype.abort));
    questionsOf(page);
    await playFor(page, 1);
    assert.deepEqual(await storedGames(page, belfry), [kept]);
});

await visitorTest("two worlds on one site keep their own games", async (page) => {
    await visit(page, belfry);
    const first = await playFor(page, 2);
    await visit(page, derelict);
    assert.ok(!(await labelsOf(page)).includes("Continue"));
    const second = await playFor(page, 2);
    assert.deepEqual(await savedAt(page, belfry), first);
    assert.deepEqual(await savedAt(page, derelict), second);
});

await visitorTest("a double click or a held Enter on a new game replaces nothing", async (page) => {
    await visit(page, belfry);
    const saved = await playFor(page, 2);
    await visit(page, belfry);
    const { x, y } = await targetNamed(page, "Start a new game");
    await page.mouse.dblclick(x + 5, y + 5);
    await holdKey(page, "ArrowUp", 4);
    await visit(page, belfry);
    await page.keyboard.press("ArrowDown");
    for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    await holdKey(page, "ArrowUp", 4);
    const games = await storedGames(page, belfry);
    assert.equal(games.length, 3);
    assert.deepEqual(games[2], saved);
});

await visitorTest(
    "rewinding in a pause and leaving loses nothing, and playing on from there branches",
    async (page) => {
        await visit(page, belfry);
        const furthest = await playFor(page, 68);
        await holdKey(page, "r", 12);
        assert.equal((await savedAt(page, belfry)).steps, 1);
        assert.deepEqual(natively("belfry", "--replay", await downloadSave(page)), furthest);
        const branch = await playFor(page, 1);
        assert.deepEqual(await storedGames(page, belfry), [branch, furthest]);
    },
);

await visitorTest("a save that is opened is added beside the newer game, once", async (page) => {
    await visit(page, belfry);
    const older = await playFor(page, 1);
    const file = await downloadSave(page);
    const newer = await playFor(page, 2);
    for (let time = 0; time < 2; time++) {
        await visit(page, belfry);
        await pick(page, "Open a file", file);
        await awaitWords(page, /Paused/);
    }
    assert.deepEqual(await storedGames(page, belfry), [older, newer]);
});

await visitorTest("a deleted game stays so after a reload, until that is undone", async (page) => {
    await visit(page, belfry);
    const played = await playFor(page, 1);
    await visit(page, belfry);
    await choose(page, "Saved games", "Delete");
    await visit(page, belfry);
    await choose(page, "Options");
    assert.ok(!(await labelsOf(page)).includes("Continue"));
    await choose(page, "Saved games", "Undo");
    assert.deepEqual(await storedGames(page, belfry), [played]);
});

await visitorTest("saves outlast an edit, and go on in the world as it was", async (page) => {
    flipscreen("new", "aticatac", "edited");
    const address = publish("edited");
    await visit(page, address);
    const before = await playFor(page, 2);
    assert.deepEqual(await savedAt(page, publish("edited")), before);
    editWorld("edited", { author: "Another" });
    flipscreen("web", "edited", "-o", basename(address));
    assert.deepEqual(await savedAt(page, address), before);

    // At another address it may be another world of that title, so its saves are only offered.
    const elsewhere = publish("edited");
    await visit(page, elsewhere);
    assert.ok(!(await labelsOf(page)).includes("Continue"));
    assert.deepEqual(await storedGames(page, elsewhere), [before]);
});

await visitorTest("watching a recording leaves the saved game alone", async (page) => {
    flipscreen("run", "belfry", "--random", "--steps", "50", "--record", "short.replay");
    await visit(page, publish("belfry", "--replay", "short.replay"));
    const saved = await playFor(page, 3);
    await choose(page, "New game", "Options", "Watch");
    await holdKey(page, "ArrowUp", 3);
    await awaitWords(page, /The end/);
    assert.deepEqual(await storedGames(page, belfry), [saved]);
});

await visitorTest("a tab that waits is shown what another has saved", async (page) => {
    const whole = publish();
    await visit(page, whole);
    const tab = await page.context().newPage();
    await visit(tab, whole);
    await playFor(tab, 1);
    await awaitWords(page, /Continue/);
});

/** Runs in the page, and makes it one that the browser had frozen while another tab played. */
function hearNothing() {
    Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} });
    addEventListener("focus", (event) => event.stopImmediatePropagation(), { capture: true });
}

for (const deaf of [false, true]) {
    const name = `two tabs that play one game${deaf ? " unawares" : ""} each keep their own`;
    await visitorTest(name, async (page) => {
        if (deaf) await page.addInitScript(hearNothing);
        await visit(page, belfry);
        await playFor(page, 1);
        const tab = await page.context().newPage();
        await visit(tab, belfry);
        const later = await playFor(tab, 2);
        await tab.close();
        const branch = await playFor(page, 1, "ArrowUp");
        if (deaf) assert.equal(new Set(await storedSaves(page)).size, 1);
        assert.deepEqual(await storedGames(page, belfry), [branch, later]);
        const further = await playFor(page, 1);
        assert.deepEqual(await storedGames(page, belfry), [further, branch]);
    });
}

/**
 * Fills what is left of a small quota.
 * @param {Page} page
 */
const fillStorage = (page) =>
    page.evaluate(async () => {
        const opening = indexedDB.open("filler");
        opening.onupgradeneeded = () =>
            opening.result.createObjectStore("filler", { autoIncrement: true });
        await new Promise((resolve) => (opening.onsuccess = resolve));
        for (let size = 65536; size > 100;) {
            const filling = opening.result.transaction("filler", "readwrite");
            filling.objectStore("filler").add(crypto.getRandomValues(new Uint8Array(size)));
            await new Promise((resolve) => (filling.oncomplete = filling.onabort = resolve));
            if (filling.error) size /= 2;
        }
    });

await visitorTest(
    "full storage keeps the last save, says so, and asks before leaving",
    async (page) => {
        await (
            await quotaOf(page)
        )(1000000);
        await visit(page, belfry);
        const kept = await playFor(page, 1);
        await fillStorage(page);
        await playFor(page, 1);
        await awaitWords(page, /storage is full/);
        const questions = questionsOf(page);
        assert.deepEqual(await savedAt(page, belfry), kept);
        assert.deepEqual(questions, ["beforeunload"]);
    },
);

await visitorTest("once a refused save is downloaded, leaving is not asked about", async (page) => {
    const setQuota = await quotaOf(page);
    await setQuota(1);
    await visit(page, belfry);
    await playFor(page, 1);
    await awaitWords(page, /not saved/);
    await downloadSave(page);
    const questions = questionsOf(page);
    await visit(page, derelict);
    assert.deepEqual(questions, []);
});

await visitorTest("a save that was refused is stored when there is room", async (page) => {
    const setQuota = await quotaOf(page);
    await setQuota(1);
    await visit(page, belfry);
    const played = await playFor(page, 1);
    await awaitWords(page, /not saved/);
    await setQuota();
    await awaitWords(page, /Saved(?! games)/);
    const questions = questionsOf(page);
    assert.deepEqual(await savedAt(page, belfry), played);
    assert.deepEqual(questions, []);
});

await visitorTest(
    "a game that is open when the site's data is cleared is stored again",
    async (page) => {
        await visit(page, belfry);
        await playFor(page, 1);
        const session = await page.context().newCDPSession(page);
        const origin = new URL(belfry).origin;
        await session.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
        const played = await playFor(page, 1);
        await awaitWords(page, /Saved(?! games)/);
        assert.deepEqual(await savedAt(page, belfry), played);
    },
);

await visitorTest(
    "without storage, a game is carried in a file that only its world opens",
    async (page) => {
        await page.addInitScript(() => {
            for (const name of ["localStorage", "indexedDB"])
                Object.defineProperty(window, name, {
                    get() {
                        throw new DOMException("denied", "SecurityError");
                    },
                });
        });
        await visit(page, belfry);
        const played = await playFor(page, 2);
        await awaitWords(page, /not saved/);
        const file = await downloaded(page, () => choose(page, "Save elsewhere", /^Save a copy/));

        const questions = questionsOf(page);
        await visit(page, derelict);
        assert.deepEqual(questions, []);
        await drop(page, file);
        await awaitWords(page, /another world/);
        await visit(page, belfry);
        await drop(page, file);
        await awaitWords(page, /Paused/);
        assert.deepEqual(await stateOf(page), played);
    },
);

await visitorTest("a damaged save is reported, and left where it is", async (page) => {
    await visit(page, belfry);
    await playFor(page, 1);
    await visit(page, belfry);
    await page.evaluate(async () => {
        const opening = indexedDB.open("flipscreen");
        await new Promise((resolve) => (opening.onsuccess = resolve));
        const cutting = opening.result.transaction("files", "readwrite");
        const walk = cutting.objectStore("files").openCursor();
        walk.onsuccess = () => {
            const record = walk.result;
            if (String(record?.key).endsWith(".save")) record?.update(record.value.slice(0, -8));
            record?.continue();
        };
        await new Promise((resolve) => (cutting.oncomplete = resolve));
    });
    const [damaged] = await storedSaves(page);
    await visit(page, belfry);
    await choose(page, "Continue");
    assert.match((await wordsOf(page)).replace(/\n/g, " "), /the save is damaged/);
    await choose(page, "Start a new game");
    await holdKey(page, "ArrowUp", 4);
    await waitUntil(page, async () => (await storedSaves(page)).length === 2, "a second save");
    assert.ok((await storedSaves(page)).includes(damaged));
});
