// The editor in the whole player: its worlds are kept, and leave as zips and pages.
import assert from "node:assert/strict";
import { appendFileSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import {
    DESK,
    click,
    exported,
    fill,
    hover,
    makeWorld,
    rightClick,
    strike,
    textOf,
} from "./maker.js";
import { addressOf, flipscreen, inFolder, natively, publish, unzip, zip } from "./site.js";
import {
    awaitWords,
    choose,
    downloadSave,
    downloaded,
    drop,
    labelsOf,
    pass,
    playFor,
    questionsOf,
    quotaOf,
    storedPaths,
    visit,
    visitorTest,
    waitUntil,
    wordsOf,
} from "./visitor.js";

/** @typedef {import("playwright-core").Page} Page */

const whole = publish();
const WHITE_SQUARE =
    "iVBORw0KGgoAAAANSUhEUgAAAAgAAAAIAQAAAADsdIMmAAAADElEQVQI12P4z4ACAT/QB/mI84VSAAAAAElFTkSuQmCC";
const FLOOR = { x: 300, y: 270 };

/** @type {(name: string, body: (page: Page) => Promise<void>) => Promise<void>} */
const makerTest = (name, body) => visitorTest(name, body, DESK);

/**
 * On a fresh visit, the last world in the launcher.
 * @param {Page} page
 */
async function editLast(page, row = "Edit this one") {
    await visit(page, whole);
    await strike(page, "ArrowLeft", "ArrowLeft");
    await choose(page, row);
}

/** @param {Page} page */
const thingsOf = async (page) => Number(/(\d+)\/\d+/.exec(await wordsOf(page))?.[1]);

/** @type {(page: Page, words: RegExp) => Promise<void>} */
const awaitStatus = (page, words) =>
    waitUntil(
        page,
        async () => {
            await pass(page, 0.3);
            return words.test((await wordsOf(page)).replace(/\n/g, " "));
        },
        `${words}`,
    );

/**
 * Renaming its room changes both of its files.
 * @param {string} name
 */
function writeShip(name) {
    mkdirSync(inFolder(name));
    writeFileSync(
        join(inFolder(name), "world.yaml"),
        "flipscreen: 1\nrules: alien8\nbase: plain\nstart: hall\n",
    );
    writeFileSync(
        join(inFolder(name), "rooms.yaml"),
        "rooms:\n  hall: # by hand\n    colour: red\n",
    );
    return inFolder(name);
}

/** @type {(page: Page, path: string) => Promise<void>} */
async function editDropped(page, path) {
    await visit(page, whole);
    await drop(page, path);
    await awaitWords(page, /among your games/);
    await editLast(page, "Edit a copy");
}

await makerTest("a new world is kept, and its zip plays here and natively", async (page) => {
    await makeWorld(page, whole, "Alien 8");
    await fill(page, "Title", "Côté nord");
    await editLast(page);
    assert.match(await textOf(page), /Côté nord/);
    const path = await exported(page, "Zip");
    await awaitWords(page, /Downloaded my-world\.zip/);
    await click(page, "Leave");
    await drop(page, path);
    await awaitWords(page, /among your games/);
    const played = await playFor(page, 8);
    assert.deepEqual(natively(path, "--replay", await downloadSave(page)), played);
});

await makerTest("a remix is a mod, and its page plays only that world", async (page) => {
    await visit(page, whole);
    await choose(page, "Remix this one");
    assert.match(await textOf(page), /mod-of: "belfry"/);
    const path = await exported(page, "Page");
    await awaitWords(page, /upload it anywhere/);
    await visit(page, addressOf(basename(path)));
    assert.equal(await page.title(), "Belfry remix");
    const played = await playFor(page, 2);
    assert.ok(!(await labelsOf(page)).includes("All games"));
    assert.deepEqual(natively(inFolder("remix.zip"), "--replay", await downloadSave(page)), played);
});

await makerTest(
    "the editor has the keys with Ctrl, the right button and the wheel",
    async (page) => {
        await editDropped(page, writeShip("keys"));
        await page.evaluate(() =>
            addEventListener("keydown", ({ key, defaultPrevented }) => {
                if (!defaultPrevented)
                    document.body.dataset.left = (document.body.dataset.left ?? "") + key;
            }),
        );
        const none = await thingsOf(page);
        await click(page, "block", FLOOR);
        await strike(page, "Escape");
        /** @type {[string[], number][]} */
        const steps = [
            [["Control+z"], 0],
            [["Control+y"], 1],
            [["Control+a", "Control+c", "Backspace"], 0],
            [["Control+v", "Enter", "Escape"], 1],
            [["Tab", "Control+x"], 0],
            [["Control+d", "Escape", "Control+s", "Control+z"], 1],
            [["Control+f", "Escape", "Control+g", "Tab", "Escape", "F2", "Escape"], 1],
        ];
        for (const [keys, count] of steps) {
            await strike(page, ...keys);
            assert.equal(await thingsOf(page), none + count, keys.join(" "));
        }
        assert.equal(await page.getAttribute("body", "data-left"), null);
        await rightClick(page, FLOOR);
        assert.equal(await thingsOf(page), none);
        await hover(page, FLOOR);
        await page.mouse.wheel(0, -100);
        await awaitWords(page, /Layer 1/);
    },
);

await makerTest(
    "the cursor's keys act once in a text, and leaving it is asked about",
    async (page) => {
        await makeWorld(page, whole, "Alien 8");
        await click(page, "Title");
        await strike(
            page,
            ..."xy",
            "Control+a",
            ..."Halt",
            "Backspace",
            "Home",
            ..."A ",
            "End",
            "l",
            "Tab",
        );
        assert.match(await textOf(page), /hall: A Hall\n/);
        const questions = questionsOf(page);
        await click(page, "Title");
        await visit(page, whole);
        assert.deepEqual(questions, ["beforeunload"]);
    },
);

await makerTest(
    "a dropped zip is edited as a copy, which a later drop leaves alone",
    async (page) => {
        const ship = writeShip("ship");
        writeFileSync(join(ship, "Café.yaml"), "# Nothing yet.\n");
        await editDropped(page, zip("ship.zip", ship));
        await fill(page, "Name", "lobby");
        await click(page, "Leave");
        appendFileSync(join(ship, "world.yaml"), "title: Again\n");
        await drop(page, ship);
        await awaitWords(page, /among your games/);
        await editLast(page);
        assert.match(await textOf(page, "rooms.yaml"), /lobby: # by hand/);
        assert.match(flipscreen("info", inFolder("ship.zip")), /rooms: 1/);
    },
);

await makerTest("pictures that are dropped on the editor join its world", async (page) => {
    await makeWorld(page, whole, "Alien 8");
    const names = ["moth.png", "wasp.png"];
    for (const name of names) writeFileSync(inFolder(name), WHITE_SQUARE, "base64");
    await drop(page, ...names.map(inFolder));
    await awaitWords(page, /wasp/);
    const files = readdirSync(unzip(await exported(page, "Zip")));
    assert.deepEqual(files.sort(), [...names, "world.yaml"]);
});

await makerTest("a second page takes in the first one's edits", async (page) => {
    await editDropped(page, writeShip("shared"));
    await storedPaths(page);
    const other = await page.context().newPage();
    await editLast(other);
    await fill(page, "Name", "lobby");
    await awaitStatus(other, /lobby/);
    await fill(other, "Name", "porch");
    await awaitStatus(page, /porch/);
    assert.match(await textOf(page), /start: porch/);
});

await makerTest(
    "an edit that storage refuses is told of, and stored whole or not at all",
    async (page) => {
        await editDropped(page, writeShip("refused"));
        await storedPaths(page);
        await page.evaluate(() => {
            const { put } = IDBObjectStore.prototype;
            // A key that is added twice ends its transaction.
            IDBObjectStore.prototype.put = function (
                /** @type {unknown} */ value,
                /** @type {IDBValidKey=} */ key,
            ) {
                return String(key).endsWith("world.yaml")
                    ? this.add(value, "twice") && this.add(value, "twice")
                    : put.call(this, value, key);
            };
        });
        await fill(page, "Name", "lobby");
        await click(page, "blue");
        await awaitStatus(page, /Not saved/);
        const questions = questionsOf(page);
        await editLast(page);
        assert.deepEqual(questions, ["beforeunload"]);
        assert.match(await textOf(page, "rooms.yaml"), /hall: # by hand\n +colour: red/);
    },
);

await makerTest("a world that storage has no room for is downloaded on leaving", async (page) => {
    const setQuota = await quotaOf(page);
    await setQuota(1);
    await makeWorld(page, whole, "Atic Atac");
    await fill(page, "Title", "Cellar");
    await awaitStatus(page, /storage is full/);
    const path = await downloaded(page, () => click(page, "Leave"));
    assert.match(flipscreen("info", path), /My world/);
    await setQuota();
    await waitUntil(
        page,
        async () => (await storedPaths(page)).some((name) => name.endsWith("world.yaml")),
        "the world",
    );
});

await makerTest("a removed world is downloaded first, and goes from every page", async (page) => {
    await editDropped(page, writeShip("gone"));
    await fill(page, "Name", "lobby");
    await click(page, "Leave");
    await storedPaths(page);
    const other = await page.context().newPage();
    await editLast(other, "Remove this one");
    await choose(page, "Remove this one");
    const path = await downloaded(page, () => choose(page, "Remove it"));
    assert.match(readFileSync(join(unzip(path), "rooms.yaml"), "utf8"), /lobby: # by hand/);
    await awaitStatus(other, /removed already/);
    await choose(page, "Remove this one", "Remove it");
    await choose(page, "Remix this one");
    await click(page, "Leave");
    const left = (await storedPaths(page)).filter((name) => /gone|my-worlds/.test(name));
    assert.deepEqual(left, []);
});
