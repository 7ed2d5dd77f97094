// A winnable world of each rule set, made in the page by mouse and keys alone, and published.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { drag, exported, makeWorld, strike, textOf } from "./maker.js";
import { addressOf, flipscreen, natively, publish, testFile } from "./site.js";
import { awaitWords, downloadSave, playFor, visit, visitorTest } from "./visitor.js";

/** @typedef {import("playwright-core").Page} Page */

/** @param {string} key as X11 names it */
const keyCalled = (key) =>
    key
        .replace("ctrl", "Control")
        .replace("shift", "Shift")
        .replace("Return", "Enter")
        .replace("bracketleft", "[")
        .replace(/Up|Down|Left|Right/, "Arrow$&");

/** @type {(page: Page, words: string) => Promise<void>} */
function point(page, words) {
    const [x, y, toX = x, toY = y] = words.split(" ").map(Number);
    return drag(page, { x, y }, { x: toX, y: toY });
}

/** @type {Record<string, (page: Page, words: string) => Promise<void>>} */
const STEPS = {
    "#": async () => {},
    keys: (page, words) => strike(page, ...words.split(" ").map(keyCalled)),
    type: (page, words) => page.keyboard.type(words),
    click: point,
    drag: point,
    expect: async (page, words) => assert.match(await textOf(page), RegExp(words)),
};

const whole = publish();
const GAMES = { alien8: "Alien 8", aticatac: "Atic Atac", knightlore: "Knight Lore" };

for (const [rules, game] of Object.entries(GAMES)) {
    /** @param {Page} page */
    const makeAndPublish = async (page) => {
        await makeWorld(page, whole, game);
        const steps = readFileSync(testFile(`editor/five_rooms/${rules}.steps`), "utf8");
        for (const [, verb, words] of steps.matchAll(/^(\S+) (.*)/gm))
            await STEPS[verb](page, words);
        const zip = await exported(page, "Zip");
        assert.match(flipscreen("info", zip), /rooms: 5/);
        assert.match(flipscreen("solve", zip), /outcome: won/);

        const published = await exported(page, "Page");
        await awaitWords(page, /upload\sit\sanywhere/);
        await visit(page, addressOf(basename(published)));
        assert.equal(await page.title(), "Five rooms");
        const played = await playFor(page, 8);
        assert.deepEqual(natively(zip, "--replay", await downloadSave(page)), played);
    };
    await visitorTest(`five rooms like ${game}`, makeAndPublish, {
        viewport: { width: 1280, height: 720 },
    });
}
