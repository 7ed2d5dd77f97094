// What the whole player costs in headless Chromium, as CPU time of the page's thread.
import { existsSync, statSync } from "node:fs";
import { basename } from "node:path";
import { publish, recordings } from "./site.js";
import {
    DESKTOP,
    browser,
    downloadSave,
    drop,
    pass,
    stateOf,
    storedPaths,
    takeOverFrames,
    takeOverLongGame,
    visit,
    waitUntil,
    wordsOf,
} from "./visitor.js";

/** @typedef {import("playwright-core").Page} Page */

const FULL_HD = { viewport: { width: 1920, height: 1080 } };
const FRAMES = 600;
const SAVES = 10;
const whole = publish();

/**
 * Returns the page, and a function that gives the milliseconds that a deed takes.
 * @param {import("./visitor.js").Device} device
 */
async function openPage(device) {
    const page = await browser.newPage(device);
    await page.addInitScript(takeOverFrames);
    await visit(page, whole);
    const meter = await page.context().newCDPSession(page);
    await meter.send("Performance.enable");
    const spent = async () => {
        const { metrics } = await meter.send("Performance.getMetrics");
        return 1000 * (metrics.find(({ name }) => name === "ThreadTime")?.value ?? NaN);
    };
    /** @param {() => Promise<unknown>} deed */
    const timed = async (deed) => {
        const before = await spent();
        await deed();
        return (await spent()) - before;
    };
    return { page, timed };
}

/** @type {(page: Page, words: RegExp) => Promise<void>} */
const awaitScreen = (page, words) =>
    waitUntil(page, async () => words.test(await wordsOf(page)), `${words}`);

/** @param {{game: string, recording: string}} listed */
async function measureGame({ game, recording }) {
    const { page, timed } = await openPage(FULL_HD);
    let dropping = "";
    if (existsSync(game)) {
        const began = performance.now();
        const taken = await timed(async () => {
            await drop(page, game);
            do await pass(page, 0);
            while ((await page.title()) === "Flipscreen");
        });
        dropping = `${taken.toFixed(0)} (${(performance.now() - began).toFixed(0)} by the clock)`;
    }
    await drop(page, recording);
    await awaitScreen(page, /Watching/);
    await pass(page, 15);
    const frames = await timed(() => page.evaluate(`runFrames(${FRAMES}, 1000 / 60)`));
    const name = basename(game);
    console.log(name.padEnd(20), (frames / FRAMES).toFixed(2).padStart(11), ` ${dropping}`);
    await page.close();
}

/** @param {number} hours */
async function measureSaving(hours) {
    const { page, timed } = await openPage(DESKTOP);
    await takeOverLongGame(page, hours);
    let total = 0;
    for (let save = 0; save < SAVES; save++) {
        // The frame after a pause saves, and the one before it is alike but for that.
        await page.keyboard.press("ArrowUp");
        await pass(page, 0.2);
        total -= await timed(() => pass(page, 0));
        await page.keyboard.press("p");
        total += await timed(() => pass(page, 0));
        await storedPaths(page);
    }
    await page.keyboard.press("Escape");
    const kilobytes = statSync(await downloadSave(page)).size / 1000;
    const { steps } = await stateOf(page);
    console.log(
        `${hours} h, ${steps} steps, ${kilobytes.toFixed(0)} KB:`,
        (total / SAVES).toFixed(1),
    );
    await page.close();
}

try {
    console.log(`${"Milliseconds".padEnd(20)} 1080p frame  from the drop to the first picture`);
    // A starter's recording is over too soon.
    for (const listed of recordings())
        if (!listed.game.endsWith("starter")) await measureGame(listed);
    console.log("An autosave of Belfry");
    for (const hours of [1, 10]) await measureSaving(hours);
} finally {
    await browser.close();
}
