// What is dropped on the whole player, or picked in it, plays and stays.
import assert from "node:assert/strict";
import {
    copyFileSync,
    cpSync,
    mkdirSync,
    readFileSync,
    readdirSync,
    truncateSync,
    writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import {
    editWorld,
    flipscreen,
    inFolder,
    natively,
    publish,
    recordings,
    testFile,
    zip,
} from "./site.js";
import {
    awaitWords,
    choose,
    downloadSave,
    drop,
    labelsOf,
    pick,
    playFor,
    savedAt,
    stateOf,
    storedPaths,
    visit,
    visitorTest,
    waitUntil,
    wordsOf,
} from "./visitor.js";

/** @typedef {import("playwright-core").Page} Page */

const whole = publish();

/** @type {(name: string, words: Record<string, string>) => string} */
function newWorld(name, words) {
    flipscreen("new", "aticatac", name);
    editWorld(name, words);
    return inFolder(name);
}

/** @type {(page: Page, title: string) => Promise<void>} */
const awaitGame = (page, title) =>
    waitUntil(
        page,
        async () => (await page.title()) === title || (await wordsOf(page), false),
        title,
    );

/**
 * The titles in the launcher, on a fresh visit.
 * @param {Page} page
 */
async function gamesListed(page) {
    await visit(page, whole);
    const titles = new Set();
    for (let turn = 0; turn < 12; turn++) {
        for (const label of await labelsOf(page)) titles.add(label);
        await page.keyboard.press("ArrowRight");
    }
    return titles;
}

/** @param {Page} page */
const worldsKept = async (page) =>
    (await storedPaths(page)).filter((path) => path.endsWith(".world")).length;

const copies = recordings()
    .filter(({ kind }) => kind === "original")
    .map(({ game }) => game);

/** @param {string} game */
const titleOf = (game) => /^title: (.*)$/m.exec(flipscreen("info", game))?.[1] ?? "";

/**
 * The library keeps a game that is picked from a zip as a snapshot, before it looks for a display.
 * @param {string} copy
 */
function snapshotOf(copy) {
    assert.throws(() => flipscreen(`${zip("picked.zip", copy)}#${basename(copy)}`));
    const library = inFolder("flipscreen/games");
    return join(library, readdirSync(library)[0]);
}

/** @type {Record<string, (page: Page, copy: string) => Promise<void>>} */
const WAYS = {
    "a dropped copy": (page, copy) => drop(page, copy),
    "a picked copy": (page, copy) => pick(page, "Open a file", copy),
    "a dropped zip of a copy": (page, copy) => drop(page, zip("Cöpy (1) #2.zip", copy)),
    "a dropped snapshot": (page, copy) => drop(page, snapshotOf(copy)),
};

for (const [i, [way, give]] of Object.entries(WAYS).entries()) {
    await visitorTest(`${way} plays as it does natively, and stays`, async (page, test) => {
        if (!copies.length) return test.skip("no copy of an original");
        const copy = copies[i % copies.length];
        await visit(page, whole);
        await give(page, copy);
        await awaitGame(page, titleOf(copy));
        const played = await playFor(page, 8);
        assert.deepEqual(natively(copy, "--replay", await downloadSave(page)), played);
        assert.deepEqual(await savedAt(page, whole), played);
        await playFor(page, 1);
    });
}

/** @type {(name: string, game: string) => string} */
function newMod(name, game) {
    mkdirSync(inFolder(name));
    writeFileSync(
        join(inFolder(name), "world.yaml"),
        `flipscreen: 1\nmod-of: ${game}\ntitle: ${name}`,
    );
    return inFolder(name);
}

await visitorTest("a mod asks for the player's copy, then plays and stays", async (page, test) => {
    if (!copies.length) return test.skip("no copy of an original");
    await visit(page, whole);
    await drop(page, zip("waiting.zip", newMod("Waiting", titleOf(copies[0]))));
    await awaitWords(page, /needs your own copy/);
    await drop(page, copies[0]);
    await awaitGame(page, "Waiting");
    assert.ok((await gamesListed(page)).has("Waiting"));
});

await visitorTest("a mod finds a built-in world, and a folder dropped with it", async (page) => {
    await visit(page, whole);
    await drop(page, newMod("Revisited", "belfry"));
    await awaitGame(page, "Revisited");
    await drop(page, newMod("Wing", "../house"), newWorld("house", { title: "House" }));
    await waitUntil(page, async () => (await worldsKept(page)) === 3, "three worlds");
    assert.ok((await gamesListed(page)).has("Wing"));
});

await visitorTest("the whole player works from disk", async (page) => {
    const address = pathToFileURL(inFolder(basename(whole))).href;
    await visit(page, address);
    await drop(page, newWorld("on-disk", { title: "On Disk" }));
    await awaitGame(page, "On Disk");
    const played = await playFor(page, 2);
    assert.deepEqual(await savedAt(page, address), played);
});

await visitorTest(
    "worlds of every form, dropped at once, stay without being played",
    async (page) => {
        const plain = newWorld("plain.v2", { title: "Folder" });
        mkdirSync(join(plain, ".git"));
        writeFileSync(join(plain, ".git", "broken.yaml"), "{");
        const zipped = zip("zipped.zip", newWorld("zipped", { title: "Zipped" }));
        const packed = testFile("released/0.1.0/data/worlds/b2e069d3558d0dce.world");
        await visit(page, whole);
        await drop(page, plain, zipped, packed);
        await waitUntil(page, async () => (await worldsKept(page)) === 3, "three worlds");
        const titles = await gamesListed(page);
        for (const title of ["Folder", "Zipped", "My Ship"]) assert.ok(titles.has(title), title);
    },
);

await visitorTest("a world's folder is picked whole, or as its files", async (page) => {
    await visit(page, whole);
    await choose(page, "About");
    await page.setInputFiles("#folder", newWorld("picked", { title: "Picked" }));
    await awaitGame(page, "Picked");
    assert.equal(await page.evaluate(() => scrollY), 0);
    const loose = newWorld("loose", { title: "Loose" });
    await visit(page, whole);
    const files = readdirSync(loose).filter((name) => name !== "skin");
    await pick(page, "Open a file", ...files.map((name) => join(loose, name)));
    await awaitGame(page, "Loose");
});

await visitorTest(
    "a world dropped again after an edit has its saves, and a stranger has not",
    async (page) => {
        const world = newWorld("mine", { title: "Before", author: "Me" });
        await visit(page, whole);
        await drop(page, world);
        await awaitGame(page, "Before");
        const played = await playFor(page, 2);

        writeFileSync(join(world, "broken.yaml"), "{");
        await drop(page, world);
        await awaitWords(page, /broken\.yaml/);
        writeFileSync(join(world, "broken.yaml"), "");
        editWorld("mine", { title: "After" });
        await drop(page, zip("mine.zip", world));
        await awaitGame(page, "After");
        assert.deepEqual(await playFor(page, 0), played);

        editWorld("mine", { title: "Another", author: "A stranger" });
        await drop(page, world);
        await awaitGame(page, "Another");
        assert.ok(!(await labelsOf(page)).includes("Continue"));
        const titles = await gamesListed(page);
        assert.deepEqual(
            ["Before", "After", "Another"].map((title) => titles.has(title)),
            [false, true, true],
        );
    },
);

await visitorTest("a save goes to the window and comes back with its world", async (page) => {
    const world = newWorld("travelled", { title: "Travelled" });
    await visit(page, whole);
    await drop(page, world);
    await awaitGame(page, "Travelled");
    const played = await playFor(page, 3);
    const file = await downloadSave(page);
    assert.deepEqual(natively(world, "--replay", file), played);
    cpSync(file, inFolder("flipscreen/saves/from-page.save"));
    const { games } = JSON.parse(flipscreen("saves", "--json"));
    assert.deepEqual(
        [games.length, games[0].title, games[0].steps],
        [1, "Travelled", played.steps],
    );

    // Another site, and a name that comes before the world's.
    copyFileSync(games[0].file, inFolder("a.save"));
    await visit(page, pathToFileURL(inFolder(basename(whole))).href);
    await drop(page, inFolder("a.save"), world);
    await awaitGame(page, "Travelled");
    assert.deepEqual(await stateOf(page), played);
});

await visitorTest("what is no game is refused by name, and nothing is kept", async (page) => {
    writeFileSync(inFolder("letter.tap"), "Dear reader");
    writeFileSync(inFolder("film.zip"), "");
    truncateSync(inFolder("film.zip"), 5 * 2 ** 30);
    mkdirSync(inFolder("holiday"));
    writeFileSync(inFolder("holiday/beach.png"), readFileSync(inFolder("letter.tap")));
    await visit(page, whole);
    for (const [name, words] of Object.entries({
        "letter.tap": /^.*letter\.tap: /,
        "film.zip": /film\.zip: larger than the limit/,
        holiday: /holiday: this folder has no world\.yaml/,
    })) {
        await drop(page, inFolder(name));
        await awaitWords(page, words);
    }
    assert.deepEqual(await storedPaths(page), []);
});
